#pragma once

// Finds the writes to storage buffers and images, which an instrumented stage must neither repeat nor reorder.

#include "core/glsl/Program.h"
#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::debugger {

/// Whether `node` is a Call of `imageStore` or of an atomic image function.
bool isImageWrite(const glsl::Node& node);
/// The variable that the first argument of `call`, an image or atomic function, belongs to.
const glsl::Node& getMemoryOperand(const glsl::Node& call);
/// Whether `unit` uses the result of an atomic function, which depends on the order of the invocations.
bool usesAtomicResult(const glsl::TranslationUnit& unit);
/// Removes `writeonly` from the storage blocks, so that a written value can be read back.
void makeBuffersReadable(const glsl::TranslationUnit& unit, glsl::Rewrite& rewrite);

/// A traced invocation, or its work group, starts from the memory as it was before the draw call. Returns a warning
/// for each buffer or image whose values in a trace of `stage` can therefore differ from those in the frame.
Diagnostics findOrderDependencies(const glsl::Program& program, Stage stage);

} // namespace lampwork::debugger
