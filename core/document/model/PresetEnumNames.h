#pragma once

// The keys and titles of the enums in a preset. The keys are part of the file format.

#include "core/base/EnumNames.h"
#include "core/document/model/Preset.h"

namespace lampwork {

EnumNames<TextureFilter> getEnumNames(TextureFilter);
EnumNames<TextureWrap> getEnumNames(TextureWrap);
EnumNames<DepthMode> getEnumNames(DepthMode);
EnumNames<CullMode> getEnumNames(CullMode);
EnumNames<BlendMode> getEnumNames(BlendMode);
EnumNames<CompareFunction> getEnumNames(CompareFunction);
EnumNames<BlendFactor> getEnumNames(BlendFactor);
EnumNames<BlendEquation> getEnumNames(BlendEquation);
EnumNames<StencilOperation> getEnumNames(StencilOperation);
EnumNames<InputTopology> getEnumNames(InputTopology);
EnumNames<Viewpoint> getEnumNames(Viewpoint);
EnumNames<RenderTargetKind> getEnumNames(RenderTargetKind);
EnumNames<GradingMode> getEnumNames(GradingMode);

} // namespace lampwork
