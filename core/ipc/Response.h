#pragma once

// Messages from the renderer process: a DriverInfo at startup, then one response per request.

#include "core/ipc/Request.h"

namespace lampwork {

/// llvmpipe's optimizer takes 40% of a shader's compile time, and saves up to 30% of the frame time. The driver
/// reads this setting once per process.
enum class CodeOptimization { Off, On };

struct DriverInfo {
    QString renderer;
    QString version;
    int glslVersion = 0;
    bool supportsTessellation = false;
    std::vector<QByteArray> extensions;
    int maxPatchVertices = 0;
    int maxTessLevel = 0;
    int maxVertexUniformVectors = 0;
    int maxTextureSize = 0;
    int max3DTextureSize = 0;
    int maxArrayLayers = 0;
    int maxSamples = 0;
    bool isSoftware = false;
    bool detectsReset = false;
    QString gpuName;               ///< Empty if EGL lists no devices.
    std::vector<QString> gpuNames; ///< The GPUs that the user can select.
};

/// Whether CodeOptimization has an effect on `driver`.
inline bool canOptimizeCode(const DriverInfo& driver)
{
    return driver.renderer.contains("llvmpipe") && !qEnvironmentVariableIsSet("GALLIVM_PERF");
}

/// The renderer failed to start or to execute the request.
struct ErrorResponse {
    QString message;
    bool isInvalidOperation = false; ///< The driver raised GL_INVALID_OPERATION.
};

/// A GPU reset destroyed the context during the request. The renderer exits after sending this.
struct ContextLost {
    bool isGuilty = false; ///< The driver attributes the reset to this renderer.
};

/// The driver ended the loops of a shader early, so the result of the request would be wrong.
struct LoopTruncated {
    ContentId programId{};
};

/// Sent periodically during a long request, as a heartbeat. The renderer then waits for a ProgressReply.
struct Progress {
    float fraction = 0;
};

/// A member of a storage block, as the driver lays it out. Offsets and strides are in bytes.
struct StorageVariable {
    QByteArray name; ///< Such as `particles[0].position`. Of a top-level array, only element 0 is listed.
    int offset = 0;
    int arraySize = 1; ///< 0 for a runtime-sized array, as is `topLevelArraySize`.
    int arrayStride = 0;
    int matrixStride = 0;
    bool isRowMajor = false;
    int topLevelArraySize = 1;
    int topLevelArrayStride = 0;
};

struct StorageLayout {
    QByteArray name;
    qint64 minByteCount = 0; ///< Counts one element of a runtime-sized array.
    std::vector<StorageVariable> variables;
};

struct CompileResponse {
    PerStage<QByteArray> compileLogs;
    QByteArray linkLog;
    bool isLinked = false;
    std::vector<QByteArray> activeUniforms; ///< Names without a trailing "[0]".
    std::vector<UniformData> initialValues;
    std::vector<StorageLayout> storageLayouts; ///< Of the active storage blocks.
};

struct DrawCounts {
    quint64 primitiveCount = 0; ///< Emitted by the last stage before the rasterizer.
    quint64 pixelCount = 0;     ///< Pixels that passed the depth test.
    double milliseconds = 0;    ///< Set only for DrawRequest::measuresTime.
};

struct PassResult {
    std::vector<DrawCounts> counts;        ///< Indexed by draw call.
    std::vector<glm::vec4> recordedPixels; ///< See Batch::recordsPixel.
};

struct RenderStatistics {
    int executedDrawCount = 0;         ///< Excludes the draw calls of skipped passes.
    int uploadCount = 0;               ///< Buffers and textures uploaded to the driver.
    bool usedNewProgram = false;       ///< If true, the render time includes code generation.
    bool hasTranslucentPixels = false; ///< A ReadFormat::Image readback had an alpha below 1.
};

struct DrawResponse {
    std::vector<PassResult> passResults; ///< Parallel to DrawRequest::passes.
    RenderStatistics statistics;
};

using Response =
    std::variant<DriverInfo, ErrorResponse, Progress, CompileResponse, DrawResponse, ContextLost, LoopTruncated>;

} // namespace lampwork
