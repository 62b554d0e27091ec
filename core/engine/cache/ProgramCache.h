#pragma once

#include "core/base/LruCache.h"
#include "core/document/model/Project.h"
#include "core/engine/cache/StageReducer.h"
#include "core/glsl/transforms/LiteralHoisting.h"

namespace lampwork {

/// A preprocessed program and the result of compiling it on the driver.
struct Build {
    glsl::Program program; ///< Includes the initial uniform values that were queried from the driver.
    ProgramText text;      ///< With the driver's workarounds, which `program` does not have.
    std::vector<glsl::HiddenUniform>
        hoistedLiterals; ///< Uniforms that `text` has in place of literals of `program`.
    Diagnostics diagnostics;
    bool isValid = false;     ///< The program linked, and `diagnostics` has no error.
    bool isRetryable = false; ///< The renderer did not start or timed out, which may not happen again.
    QSet<QByteArray> activeUniforms;
    std::vector<StorageLayout> storageLayouts; ///< Of the active storage blocks.
    PerStage<double> maxIterationCounts;       ///< Per invocation; infinite if a loop has no constant bound.
    QStringList includePaths;                  ///< Absolute paths, including the files prepended to a stage.
    double buildMilliseconds = 0;              ///< The time to preprocess, compile and link.

    /// Whether a frame can be slow enough to need rendering in strips.
    bool hasSlowFragments() const { return maxIterationCounts[Stage::Fragment] > 64; }
    /// False for a uniform that the compiler removed.
    bool usesUniform(const glsl::Uniform& uniform) const
    {
        return activeUniforms.contains(uniform.driverName.toUtf8());
    }
};

using SharedBuild = std::shared_ptr<const Build>;

/// Off for a program that counts its own iterations.
enum class LoopTruncationCheck { On, Off };

/// A program in which some stages are replaced, for example by instrumented ones.
struct ProgramVariant {
    CompileRequest base; ///< Its stages are compiled unchanged, so they must already be adapted, as Build::text is.
    PerStage<std::optional<glsl::CompiledStage>> replacedStages;
    LoopTruncationCheck truncationCheck = LoopTruncationCheck::On; ///< Applies to `replacedStages`.
};

struct CompiledVariant {
    ProgramText text;
    PerStage<std::optional<glsl::CompiledStage>> replacedStages; ///< With the driver's workarounds.
    CompileResponse response;
};

/// Whether programs on `driver` detect truncated loops themselves, and so need no loop check before rendering.
bool detectsLoopTruncation(const DriverInfo& driver);

/// Returns the prepended files of the stage that `config` selects in `project`, then the stage's own source.
Result<std::vector<glsl::SourceText>> readStageSources(const Project& project, const StageConfig& config,
                                                       const glsl::IncludeReader& readInclude);

/// Preprocesses and compiles programs, and caches the results by source text.
class ProgramCache {
public:
    /// A program whose compilation timed out is not compiled again for `initialRetryDelay`, which doubles with each
    /// attempt, unless the caller allows a longer timeout.
    explicit ProgramCache(RendererProcess& renderer,
                          std::chrono::seconds initialRetryDelay = std::chrono::minutes(1))
        : m_renderer(renderer), m_initialRetryDelay(initialRetryDelay)
    {
    }

    /// Returns null only if cancelled. A file that is open in `project` is read from there instead of the disk.
    /// The bindings in `overrides` take part in the inference of coordinate spaces. The literals on `hoistedLine`
    /// become uniforms if possible, so that the driver compiles nothing when only their values change.
    SharedBuild buildProgram(const Project& project, const PerStage<std::optional<StageConfig>>& stages,
                             int boneCount, FileReader& reader, const WaitOptions& waitOptions,
                             const UniformOverrides& overrides = {},
                             const std::optional<Location>& hoistedLine = {});
    /// Compiles an already preprocessed `program`, such as an instrumented one.
    SharedBuild compileProgram(glsl::Program program, const WaitOptions& waitOptions,
                               LoopTruncationCheck check = LoopTruncationCheck::On);
    /// The result is cached only by the renderer.
    RenderResult<CompiledVariant> compileVariant(ProgramVariant variant, const WaitOptions& waitOptions);
    /// Call between frames.
    void trim();

private:
    struct CachedBuild {
        SharedBuild build;
        std::map<QString, Result<QByteArray>> includes;
    };

    struct CompileTimeout {
        RenderError error;
        std::chrono::milliseconds inactivityTimeout;
        std::chrono::seconds retryDelay;
        std::chrono::steady_clock::time_point attemptTime;
    };

    /// Applies the driver's workarounds to `stage`. Required for every stage that is sent to the renderer.
    glsl::CompiledStage adaptToDriver(const glsl::CompiledStage& stage, LoopTruncationCheck check);
    RenderResult<CompileResponse> compileCached(const Build& build, const WaitOptions& waitOptions);
    /// Sets the text of `build`. `driverProgram` supplies the stages, and receives them as they were compiled.
    RenderResult<CompileResponse> compileReduced(Build& build, glsl::Program& driverProgram,
                                                 const WaitOptions& waitOptions, LoopTruncationCheck check);
    /// Returns null if `line` has no literal to hoist, and on an error, which the unmodified program must report.
    std::shared_ptr<Build> compileHoisted(const glsl::Program& program, const std::optional<Location>& line,
                                          const WaitOptions& waitOptions);
    std::shared_ptr<Build> compileAndLink(glsl::Program program, const WaitOptions& waitOptions,
                                          LoopTruncationCheck check,
                                          std::optional<glsl::HoistedProgram> hoisted = {});

    RendererProcess& m_renderer;
    StageReducer m_stageReducer{m_renderer};
    std::chrono::seconds m_initialRetryDelay;
    LruCache<size_t, CachedBuild> m_builds{6};
    /// Larger than the renderer's program cache, because a program that has been used loses its initial values.
    LruCache<ContentId, RenderResult<CompileResponse>> m_compileResults{128};
    LruCache<ContentId, CompileTimeout> m_timeouts{128};
};

} // namespace lampwork
