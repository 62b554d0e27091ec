#pragma once

// Connects samplers, images and storage blocks to the render targets and buffers of a FramePlan.

#include "core/engine/RenderJob.h"
#include "core/glsl/semantic/OpaqueType.h"

namespace lampwork {

/// An image uniform, or one element of an array of them.
struct ImageUniform {
    const glsl::Uniform& uniform;
    glsl::OpaqueType type;
    QByteArray driverName;
    QString targetName;

    /// Whether a render target can have this type.
    bool isSupported() const
    {
        return !type.isArrayed &&
               (type.dimension == glsl::TextureDimension::TwoD || type.dimension == glsl::TextureDimension::Cube);
    }
};

std::vector<ImageUniform> listImages(const PlannedDraw& draw);
/// Returns null if `block` is not active in the rendered program of `draw`.
const StorageLayout* findStorageLayout(const PlannedDraw& draw, const glsl::StorageBlock& block);

/// Returns the name of the resource that `elementName`, one of getSamplerNames(uniform), is bound to.
QString getResourceName(const glsl::Uniform& uniform, const QString& elementName,
                        const UniformOverrides& overrides);
/// Returns the version of the resource `name` that the draw at `drawIndex` reads, or nullopt if no enabled draw
/// writes it. A draw reads the previous frame's content of its own attachment, or if only later draws write it.
std::optional<TargetInput> findTargetInput(const Preset& preset, const FramePlan& plan, int drawIndex,
                                           const QString& name);
/// Returns an error message unless a sampler or image of `type` can access `target`.
std::optional<QString> findTypeMismatch(const glsl::Type& type, const RenderTarget& target);

/// Adds the images and storage blocks of the draw at `drawIndex` to `call`, and to the draw's target inputs.
Diagnostics bindStorage(const Project& project, int drawIndex, FramePlan& plan, DrawCall& call);

} // namespace lampwork
