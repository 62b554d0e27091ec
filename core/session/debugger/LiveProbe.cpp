#include "core/session/debugger/LiveProbe.h"

namespace lampwork {
namespace {

using namespace std::chrono_literals;

/// Probing edited source needs a compilation, which must not delay the frame for a keystroke.
constexpr auto typingDebounceDelay = 220ms;
constexpr auto probeRefreshInterval = 60ms;

} // namespace

LiveProbe::LiveProbe(Document& document, LivePreview& preview, QObject* parent)
    : QObject(parent), m_document(document), m_preview(preview)
{
    m_requestTimer.setSingleShot(true);
    connect(&m_requestTimer, &QTimer::timeout, this, &LiveProbe::postRequest);
    connect(&preview, &LivePreview::frameUpdated, this, [this] {
        ++m_frameCount;
        syncWithPreview();
    });
    connect(&document, &Document::textEdited, this, [this] {
        std::exchange(m_requestStopSource, {}).request_stop();
        m_isCheckDue = false;
        if (m_isActive)
            m_requestTimer.start(typingDebounceDelay);
    });
    connect(&document, &Document::projectReplaced, this, [this] {
        m_vectorOverrides.clear();
        stop();
    });
}

glm::ivec2 LiveProbe::getPixel() const
{
    const glm::ivec2 size = glm::max(m_preview.size(), 1);
    if (m_referenceImageSize.y <= 0)
        return size / 2;
    const glm::dvec2 offsetFromCenter = glm::dvec2(m_pixel) + 0.5 - glm::dvec2(m_referenceImageSize) / 2.0;
    return glm::clamp(
        glm::ivec2(offsetFromCenter * double(size.y) / double(m_referenceImageSize.y) + glm::dvec2(size) / 2.0),
        glm::ivec2(0), size - 1);
}

void LiveProbe::moveToPixel(glm::ivec2 pixel, Stage stage)
{
    m_pixel = pixel;
    m_referenceImageSize = m_preview.size();
    m_fragmentSelection = {};
    select({}, stage);
}

void LiveProbe::moveToVertex(quint32 vertexIndex, int instance)
{
    const auto& probeResult = m_snapshot->probeResult;
    select(debugger::VertexLocation{probeResult ? probeResult->drawId : m_document.getSelectedDraw().id(),
                                    vertexIndex, instance},
           Stage::Vertex);
}

void LiveProbe::select(ProbeSelection selection, Stage stage)
{
    m_selection = std::move(selection);
    m_isAtPixel = std::holds_alternative<std::monostate>(m_selection);
    m_stage = stage;
    if (stage == Stage::Fragment)
        m_fragmentSelection = m_selection;
    handleLocationChange();
}

void LiveProbe::setStage(Stage stage)
{
    select(stage == Stage::Fragment ? m_fragmentSelection : m_selection, stage);
}

void LiveProbe::stop()
{
    if (!std::exchange(m_isActive, false))
        return;
    m_requestTimer.stop();
    std::exchange(m_requestStopSource, {}).request_stop();
    m_prober.reset();
    m_stage = Stage::Fragment;
    m_selection = m_fragmentSelection = {};
    m_lastCompletedMove = ++m_moveCount;
    m_snapshot = std::make_shared<const ProbeSnapshot>();
    m_context = std::make_shared<const ProbeContext>();
    m_tableKey.reset();
    m_cacheOwner = {};
    m_contextSlot.discardWaitingTask();
    m_taskSlot.releaseSurfaces();
    emit locationChanged();
    emit snapshotChanged(false);
    emit contextChanged();
}

void LiveProbe::setWatches(const QStringList& watches)
{
    if (std::exchange(m_watches, watches) != watches)
        postRequest();
}

void LiveProbe::setContextView(ContextView view)
{
    if (std::exchange(m_contextView, view) != view && view != ContextView::None && m_isActive)
        postContextRequest();
}

void LiveProbe::setDiagramVisible(bool isVisible)
{
    m_isDiagramVisible = isVisible;
    postRequest();
}

void LiveProbe::setVectorOverride(const QString& name, const debugger::VectorOverride& vectorOverride)
{
    m_vectorOverrides[name] = vectorOverride;
    postRequest();
}

void LiveProbe::handleLocationChange()
{
    m_isActive = true;
    ++m_moveCount;
    std::exchange(m_requestStopSource, {}).request_stop();
    postRequest();
    emit locationChanged();
}

void LiveProbe::syncWithPreview()
{
    if (m_isActive && !m_requestTimer.isActive() && !m_snapshot->hasFailed)
        m_requestTimer.start(probeRefreshInterval);
}

/// Returns the draw whose render target is displayed, or else the selected draw if it has a render target and the
/// camera's viewpoint.
std::optional<int> LiveProbe::findVisibleDraw() const
{
    const std::vector<DrawConfig>& draws = m_document.preset().draws;
    const QString& visibleTarget = m_preview.displayedTarget();
    const auto writesVisibleTarget = [&](const DrawConfig& draw) {
        const bool isCube = std::ranges::any_of(draw.renderTargets, &RenderTarget::isCube);
        return !draw.isDisabled && (visibleTarget.isEmpty() ? !draw.rendersToFramebuffer() &&
                                                                  draw.viewpoint == Viewpoint::Camera && !isCube
                                                            : draw.rendersTo(visibleTarget));
    };
    if (writesVisibleTarget(m_document.getSelectedDraw()))
        return m_document.drawIndex();
    const auto writer = visibleTarget.isEmpty() ? draws.end() : std::ranges::find_if(draws, writesVisibleTarget);
    return writer == draws.end() ? std::nullopt : std::optional(int(writer - draws.begin()));
}

ProbeRequest LiveProbe::createRequest() const
{
    ProbeRequest request{.job = m_preview.createJob(),
                         .pixel = {getPixel(), findVisibleDraw()},
                         .stage = m_stage,
                         .selection = m_selection,
                         .watches = m_watches,
                         .vectorOverrides = m_isDiagramVisible ? std::optional(m_vectorOverrides) : std::nullopt,
                         .stopToken = m_requestStopSource.get_token(),
                         .synchronizeJob = m_preview.createJobSynchronizer()};
    request.job.sampleCount = 1;
    request.job.displayedTarget = m_preview.displayedTarget();
    request.job.cacheOwner = m_cacheOwner.getRef();
    return request;
}

void LiveProbe::postRequest()
{
    if (!m_isActive)
        return;
    m_requestTimer.stop();
    if (!m_prober)
        m_prober = std::make_shared<debugger::Prober>();
    ProbeRequest initialRequest = createRequest();
    initialRequest.canCompileChecks = std::exchange(m_isCheckDue, false);
    m_taskSlot.submit([this, initialRequest, prober = m_prober, moveNumber = m_moveCount](
                          Engine& engine, const WaitOptions& waitOptions) -> std::function<void()> {
        ProbeRequest request = initialRequest;
        std::optional<ProbeSnapshot> result = computeProbeSnapshot(request, *prober, engine, waitOptions);
        if (!result)
            return nullptr;
        return
            [this, moveNumber, stage = request.stage, selection = request.selection, stopToken = request.stopToken,
             snapshot = std::make_shared<const ProbeSnapshot>(std::move(*result))] {
                if (moveNumber < m_lastCompletedMove)
                    return;
                if (moveNumber == m_moveCount) {
                    m_stage = stage;
                    m_selection = selection;
                    postContextRequest();
                }
                m_snapshot = snapshot;
                m_snapshotStopToken = stopToken;
                if (snapshot->hasFailed && m_requestTimer.intervalAsDuration() == probeRefreshInterval)
                    m_requestTimer.stop();
                m_isCheckDue = snapshot->isCheckPending && !stopToken.stop_requested();
                if (m_isCheckDue)
                    syncWithPreview();
                emit snapshotChanged(std::exchange(m_lastCompletedMove, moveNumber) != moveNumber);
            };
    });
}

void LiveProbe::postContextRequest()
{
    const std::pair tableKey(m_frameCount, m_stage);
    const bool keepsTable = m_contextView == ContextView::Table && m_tableKey == tableKey;
    ProbeRequest initialRequest = createRequest();
    initialRequest.needsHistory = m_contextView == ContextView::History;
    initialRequest.needsTable = m_contextView == ContextView::Table && !keepsTable;
    m_contextSlot.submit([this, initialRequest, tableKey, keepsTable, prober = m_prober, moveNumber = m_moveCount](
                             Engine& engine, const WaitOptions& waitOptions) -> std::function<void()> {
        ProbeRequest request = initialRequest;
        std::optional<ProbeContext> result = computeProbeContext(request, *prober, engine, waitOptions);
        if (!result)
            return nullptr;
        return [this, moveNumber, tableKey, keepsTable, hasTable = request.needsTable,
                context = std::make_shared<ProbeContext>(std::move(*result))] {
            if (moveNumber != m_moveCount)
                return;
            const bool isTableKept = keepsTable && context->tableDrawId == m_context->tableDrawId;
            if (isTableKept)
                context->table = m_context->table;
            m_tableKey = hasTable || isTableKept ? std::optional(tableKey) : std::nullopt;
            m_context = context;
            if (keepsTable && !isTableKept)
                postContextRequest();
            emit contextChanged();
        };
    });
}

} // namespace lampwork
