#pragma once

// A stage rewritten to run again on given inputs and to report its steps. It is rendered to a small surface, where
// every cell runs the same code and keeps a different step. Any other graphics stage becomes a fragment stage
// for this. TraceLog.h describes the replay of a compute stage, and of a stage that writes memory.

#include "core/debugger/instrumentation/Recorder.h"
#include "core/debugger/instrumentation/StageInterface.h"
#include "core/debugger/undefined/Check.h"

namespace lampwork::debugger {

/// A position in the code that reports a value or an event.
struct TracePoint {
    std::optional<ControlFlowEvent> event;
    TraceValue value;   ///< Has no `numbers`, and "[]" for each index. An event uses only `location` and `name`.
    int indexCount = 0; ///< If there are indices, the first piece holds them.
    int loopDepth = 0;
    int firstPiece = 0; ///< Each step reports one piece: up to four numbers.
    int pieceCount = 1;
    int statementIndex = -1; ///< Into Replay::statements.
    int watchIndex = 0;      ///< For ValueRole::Watch.
};

/// Code on `line` executes if the event that reports `piece` occurs.
struct LineCoverage {
    int fileIndex = 0;
    int line = 0;
    int piece = 0;

    bool operator==(const LineCoverage&) const = default;
};

/// The cells are numbered from the uniform `lw_firstCell`, and each keeps the step with its number unless noted.
/// FirstSteps, LastSteps and OutputsOnly are for invocations that exceed the trace limit. All variants before
/// OutputsOnly have the same trace points.
enum class ReplayVariant {
    Complete,
    Logged,     ///< Complete, with Replay::isLogged set. Requires OpenGL 4.3.
    FirstSteps, ///< Exits its loops after `maxTracedSteps` steps.
    LastSteps,  ///< Each cell keeps the last step of the piece with its number.
    /// Each cell keeps the first step of its piece that holds a NaN, or an infinity if `lw_findsNan` is false.
    FirstNonFinite,
    OutputsOnly, ///< The user's functions are unchanged, so the driver unrolls the same loops as in the image.
    /// Has checks instead of trace points. The bits of cell N are the finding for the checks after the first N.
    UndefinedBehavior,
};

struct Replay {
    static constexpr int cellsPerRow = 64;
    static constexpr int cellsPerStep = 2;

    Stage stage = Stage::Fragment;
    glsl::SharedUnit originalUnit;
    StageLayout layout;
    StageInterface stageInterface;
    glsl::CompiledStage compiledStage; ///< Takes each slot, for each pixel of a cell, in the uniform `lw_inputs`.
    std::vector<LineSpan> statements;
    std::vector<TracePoint> points;
    std::vector<int> pointByPiece;
    std::vector<LineCoverage> lineCoverage;
    std::vector<Check> checks;
    int cellSize = 1; ///< 2 if the stage takes derivatives, so that a cell is a whole quad.
    bool isLogged = false;

    /// The stage that `compiledStage` is compiled as.
    Stage getHostStage() const { return stage == Stage::Compute ? stage : Stage::Fragment; }
};

/// The contents of a pair of cells.
struct TraceStep {
    int piece = 0;
    glm::uvec4 bits{0};
    qint64 number = 0;        ///< 1-based; 0 if there was no such step.
    qint64 totalCount = 0;    ///< The step count of the entire invocation.
    bool isDivergent = false; ///< Another pixel of the quad reported a different piece.
};

/// `primitiveSize` is the number of vertices in each patch or primitive of the draw call.
Result<Replay> createReplay(const glsl::Program& program, Stage stage, ReplayVariant variant,
                            int primitiveSize = 3);

TraceStep decodeStep(const glm::vec4& firstCell, const glm::vec4& secondCell);

} // namespace lampwork::debugger
