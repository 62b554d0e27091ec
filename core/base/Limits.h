#pragma once

#include <QtGlobal>

/// Input that exceeds one of these limits is rejected with a diagnostic. docs/limits.md lists them for users.
namespace lampwork::limits {

inline constexpr qint64 mebibyte = 1 << 20;

inline constexpr qint64 maxSourceBytes = 4 * mebibyte;
inline constexpr qint64 maxPresetBytes = 256 * mebibyte;
inline constexpr qint64 maxMeshFileBytes = 1024 * mebibyte;
inline constexpr qint64 maxImageFileBytes = 512 * mebibyte;

inline constexpr int maxIncludeDepth = 32;
inline constexpr qint64 maxExpandedSourceBytes = 16 * mebibyte; ///< Per stage, with its includes.
inline constexpr int maxExpandedTokens = 4'000'000;             ///< Per stage, after macro expansion.
inline constexpr int maxNestingDepth = 256;                     ///< For macros, brackets and structs.
inline constexpr int maxSyntaxDepth = 1024;                     ///< For statements, `?:` and `=` chains.
inline constexpr int maxZeroInitializedScalars = 1 << 20;       ///< Per stage, in a WebGL dialect.
inline constexpr int maxUniformsPerProgram = 65'536;

inline constexpr qint64 maxCaptureBytes = 512 * mebibyte; ///< The output vertices of one stage of one draw call.

inline constexpr int maxDrawCalls = 256;
inline constexpr int maxColorTargets = 8; ///< Per draw call.
inline constexpr int maxInstances = 1 << 24;
inline constexpr qint64 maxInstancedPrimitives = 100'000'000; ///< Per draw call, over all its instances.
inline constexpr int maxWorkGroupCount = 65'535;              ///< In each dimension.
inline constexpr qint64 maxBufferBytes = 128 * mebibyte;
inline constexpr int maxMeshTriangles = 20'000'000;
inline constexpr int maxTextureSize = 16'384;
inline constexpr int maxTextureLayers = 2'048;                ///< Also the width and height of a 3D texture.
inline constexpr qint64 maxImageStackBytes = 1024 * mebibyte; ///< Decoded, without mip levels.
inline constexpr int maxImageSize = 16'384;

} // namespace lampwork::limits
