#include "core/debugger/visualization/OutputVectorOverlay.h"

#include "core/assets/mesh/VertexAttributes.h"
#include "core/base/Translate.h"
#include "core/debugger/instrumentation/StageLayout.h"

#include <QRegularExpression>

#include <set>

namespace lampwork::debugger {
namespace {

/// A draw with more vertices gets lines on only a subset of them.
constexpr size_t maxMarkedVertexCount = 20'000;

constexpr auto lineVertexStage = R"(#version 330 core
in vec4 position, color;
out vec4 lineColor;
void main() { gl_Position = position; lineColor = color; })";

constexpr auto lineFragmentStage = R"(#version 330 core
in vec4 lineColor;
out vec4 color;
void main() { color = lineColor; })";

/// Returns the first word of the first vector whose name matches `pattern`, or of `frameColumn` of a TBN matrix.
std::optional<int> findVectorWord(const CaptureLayout& layout, const char* pattern, int frameColumn)
{
    // A name such as `tangentLightDir` is a direction in tangent space.
    static const QRegularExpression otherVectorName("(?i)light|pos|dir|eye|cam");
    const QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption);
    for (const CapturedOutput& output : layout.outputs) {
        const TraceValue& value = output.value;
        const bool isOtherVector = value.name.contains(otherVectorName);
        if ((value.isVector(3) || value.isVector(4)) && !isOtherVector &&
            value.name.section('.', -1).contains(expression))
            return output.firstWord;
        if (value.type == glsl::Type{glsl::BaseType::Float, 3, 3} &&
            value.name.contains("tbn", Qt::CaseInsensitive))
            return output.firstWord + 3 * frameColumn;
    }
    return std::nullopt;
}

class LineBuilder {
public:
    LineBuilder(const StageCapture& capture, const PlannedDraw& draw)
        : m_capture(capture), m_draw(draw), m_normalWord(findVectorWord(*capture.layout, "norm|^[vf]?_?n$", 2)),
          m_tangentWord(findVectorWord(*capture.layout, "(?<!bi)tangent|^[vf]?_?t$", 0)),
          m_bitangentWord(findVectorWord(*capture.layout, "bitangent|binormal|^[vf]?_?b$", 1)),
          m_stride(capture.countRows() / maxMarkedVertexCount / 6 + 1)
    {
    }

    bool hasTangents() const { return m_tangentWord.has_value(); }

    void buildLines(OutputVectorOptions options)
    {
        const CoordinateSpace space =
            std::ranges::max(std::array{CoordinateSpace::Model, CoordinateSpace::World, CoordinateSpace::View}, {},
                             [&](CoordinateSpace candidate) { return measureFit(candidate); });
        const glm::mat4 toClip = m_draw.scene.computeMatrix(space, CoordinateSpace::Clip);
        const glm::dmat4 fromClip = m_draw.scene.computeMatrix(CoordinateSpace::Clip, space);
        const double radius = m_draw.mesh->boundingSphere().radius /
                              m_draw.scene.computeUnitScale(CoordinateSpace::Model) *
                              m_draw.scene.computeUnitScale(space);
        const auto length = float(radius * std::clamp(3 / std::sqrt(double(m_capture.countRows()) / 6), 0.04, 0.2));
        std::set<std::array<float, 6>> markedVertices;
        for (size_t row = 0; row < m_capture.countRows(); row += m_stride) {
            const glm::vec3 normal =
                m_normalWord ? readDirection(row, *m_normalWord) : computeFaceNormal(row, fromClip);
            const glm::vec4 position = m_capture.getPosition(row);
            if (!std::isfinite(glm::dot(position, glm::vec4(normal, 1))) ||
                !markedVertices.insert({position.x, position.y, position.z, normal.x, normal.y, normal.z}).second)
                continue;
            // Offset along the normal, so that a curved surface does not occlude the tangent.
            const glm::vec4 start = position + toClip * glm::vec4(normal * length * 0.03F, 0);
            const auto addLine = [&](const glm::vec3& direction, const glm::vec4& color) {
                positions.insert(positions.end(), {start, start + toClip * glm::vec4(direction * length, 0)});
                colors.insert(colors.end(), 2, color);
            };
            if (options.showsNormals)
                addLine(normal, {0.35F, 0.65F, 1, 1});
            if (options.showsTangents && m_tangentWord)
                addLine(readDirection(row, *m_tangentWord) * 0.7F, {1, 0.35F, 0.35F, 1});
            if (options.showsTangents && m_bitangentWord)
                addLine(readDirection(row, *m_bitangentWord) * 0.4F, {0.4F, 0.9F, 0.35F, 1});
        }
    }

    std::vector<glm::vec4> positions; ///< In clip space, two for each line.
    std::vector<glm::vec4> colors;

private:
    glm::vec3 readDirection(size_t row, int word) const
    {
        const std::span<const quint32> words = m_capture.getRow(row).subspan(word);
        return normalizeOr(glm::uintBitsToFloat(glm::uvec3(words[0], words[1], words[2])), glm::vec3(0));
    }

    /// Of the triangle that has `row`; zero for a line or a point.
    glm::vec3 computeFaceNormal(size_t row, const glm::dmat4& fromClip) const
    {
        if (m_capture.verticesPerPrimitive != 3)
            return glm::vec3(0);
        const auto getCorner = [&](size_t corner) {
            const glm::dvec4 position = fromClip * glm::dvec4(m_capture.getPosition(row / 3 * 3 + corner));
            return glm::dvec3(position) / position.w;
        };
        return glm::normalize(glm::cross(getCorner(1) - getCorner(0), getCorner(2) - getCorner(0)));
    }

    /// How well the output normals are perpendicular to their triangles, if they are in `space`.
    double measureFit(CoordinateSpace space) const
    {
        const glm::dmat4 fromClip = m_draw.scene.computeMatrix(CoordinateSpace::Clip, space);
        double sum = 0;
        for (size_t row = 0; m_normalWord && row < m_capture.countRows(); row += m_capture.countRows() / 500 + 1)
            if (const double cosine = glm::dot(readDirection(row, *m_normalWord), computeFaceNormal(row, fromClip));
                std::isfinite(cosine))
                sum += std::abs(cosine);
        return sum;
    }

    const StageCapture& m_capture;
    const PlannedDraw& m_draw;
    std::optional<int> m_normalWord, m_tangentWord, m_bitangentWord;
    size_t m_stride; ///< A vertex of a closed mesh has about 6 rows.
};

void addLineCall(const LineBuilder& lines, PlannedDraw& draw)
{
    DrawCall call{.batches = {{0, quint32(lines.positions.size())}},
                  .assembly = {Topology::Lines},
                  .state = {DepthMode::ReadOnly, CullMode::None, BlendMode::Alpha}};
    call.program[Stage::Vertex] = lineVertexStage;
    call.program[Stage::Fragment] = lineFragmentStage;
    for (const auto& [name, values] : {std::pair("position", &lines.positions), {"color", &lines.colors}}) {
        const std::shared_ptr<SharedMemory> memory = values->empty() ? nullptr : SharedMemory::createCopy(*values);
        if (!memory)
            return;
        call.attributes.push_back({name, memory->block()});
        draw.retainedMemory.push_back(memory);
    }
    draw.overlays.push_back(std::move(call));
}

} // namespace

void OutputVectorOverlay::addToPlan(Engine& engine, const RenderJob& job, FramePlan& plan, int drawIndex,
                                    const WaitOptions& waitOptions)
{
    // Use a separate cache owner, so that the renderer retains the viewport's surfaces.
    RenderJob captureJob = job;
    captureJob.cacheOwner = m_cacheOwner.getRef();
    DebugSession session(engine, captureJob, plan, waitOptions);
    PlannedDraw& draw = plan.draws[drawIndex];
    const Stage stage = findLastStage(draw.activeBuild->program);
    if (std::exchange(m_build, draw.activeBuild) != draw.activeBuild)
        m_capturer.reset();
    const Result<StageCapture> capture =
        (m_capturer ? *m_capturer : StageCapturer::create(session, *m_build, stage))
            .and_then([&](const StageCapturer& capturer) {
                return m_capturer.emplace(capturer).captureDraw(session, drawIndex);
            });
    if (!capture) {
        plan.diagnostics.push_back(makeWarning(capture.error().location, capture.error().message));
        return;
    }
    LineBuilder lines(*capture, draw);
    lines.buildLines(m_options);
    addLineCall(lines, draw);
    if (m_options.showsTangents && !lines.hasTangents())
        plan.diagnostics.push_back(makeWarning(
            {m_build->program.stages[stage]->tokens().name},
            Tr::tr("the %1 has no output named as a tangent, so none is shown").arg(getStageDisplayName(stage))));
}

} // namespace lampwork::debugger
