#pragma once

#include "core/debugger/pipeline/PipelinePath.h"

namespace lampwork::debugger {

/// Fails, with the valid range, unless `index` is below `count`. `name` is translated, such as "patch".
Result<void> checkIndex(const QString& name, qint64 index, qint64 count);
Result<void> checkInputPrimitive(const DrawDebugger& draw, quint32 index);

/// Traces the vertex stage for the vertex of the mesh at `vertexIndex`.
Result<Trace> traceVertex(DrawDebugger& draw, quint32 vertexIndex, int instance);

/// Traces the invocation of a tessellation or geometry stage that `path` selects, on the inputs that transform
/// feedback records from the stage before it. Sets the generated vertex and primitive of `path` to those it used.
Result<Trace> traceInvocation(DrawDebugger& draw, PipelinePath& path, Stage stage);

/// Appends the patch outputs to the `trace` of a control invocation. Any invocation can write one, so their final
/// values come from a capture of the whole patch.
Result<Trace> addPatchOutputs(DrawDebugger& draw, const PipelinePath& path, Trace trace);

} // namespace lampwork::debugger
