#pragma once

#include "core/session/LivePreview.h"
#include "core/session/debugger/ProbeRequest.h"

namespace lampwork {

/// Traces one invocation again whenever the document changes. It is idle until a location is set. A fragment
/// follows its pixel, and the invocation of any other stage keeps its indices.
class LiveProbe : public QObject {
    Q_OBJECT

public:
    /// The part of the ProbeContext that is displayed, besides its details.
    enum class ContextView { None, History, Table };

    LiveProbe(Document& document, LivePreview& preview, QObject* parent = nullptr);

    bool isActive() const { return m_isActive; }
    Stage stage() const { return m_stage; }
    /// From the top left of the image. When the image is resized, the pixel tracks the same point on the model.
    glm::ivec2 getPixel() const;
    glm::ivec2 getImageSize() const { return m_preview.size(); }
    const ProbeSelection& selection() const { return m_selection; }
    /// Whether the selection was derived from getPixel().
    bool isAtPixel() const { return m_isAtPixel; }
    /// These two are never null.
    const std::shared_ptr<const ProbeSnapshot>& snapshot() const { return m_snapshot; }
    const std::shared_ptr<const ProbeContext>& context() const { return m_context; }
    /// Whether an edit or a move has followed the request for snapshot(). Another snapshot is then on its way.
    bool isSnapshotOutdated() const { return m_isActive && m_snapshotStopToken.stop_requested(); }
    bool isDiagramVisible() const { return m_isDiagramVisible; }

    /// Probes the invocation of `stage` that produced the front-most fragment at `pixel`.
    void moveToPixel(glm::ivec2 pixel, Stage stage);
    void moveToVertex(quint32 vertexIndex, int instance = 0);
    /// For the fragment stage, this probes the fragment of `selection` at the pixel, even if it is hidden.
    void select(ProbeSelection selection, Stage stage);
    /// Keeps the pixel and the selection.
    void setStage(Stage stage);
    void stop();
    void setWatches(const QStringList& watches);
    void setContextView(ContextView view);
    void setDiagramVisible(bool isVisible);
    void setVectorOverride(const QString& name, const debugger::VectorOverride& vectorOverride);

signals:
    /// The probed location or the stage has changed.
    void locationChanged();
    /// `isAfterMove` is true for the first snapshot at a new location.
    void snapshotChanged(bool isAfterMove);
    void contextChanged();

private:
    void handleLocationChange();
    void syncWithPreview();
    ProbeRequest createRequest() const;
    void postRequest();
    void postContextRequest();
    std::optional<int> findVisibleDraw() const;

    Document& m_document;
    LivePreview& m_preview;
    CacheOwner m_cacheOwner;
    EngineTaskSlot m_taskSlot{m_preview.scheduler(), {TaskPriority::High}};
    EngineTaskSlot m_contextSlot{m_preview.scheduler(), {TaskPriority::Normal}};
    std::shared_ptr<debugger::Prober> m_prober;
    std::shared_ptr<const ProbeSnapshot> m_snapshot = std::make_shared<const ProbeSnapshot>();
    std::shared_ptr<const ProbeContext> m_context = std::make_shared<const ProbeContext>();
    bool m_isActive = false;
    bool m_isAtPixel = true;
    Stage m_stage = Stage::Fragment;
    glm::ivec2 m_pixel{0};
    glm::ivec2 m_referenceImageSize{0};
    ProbeSelection m_selection;
    ProbeSelection m_fragmentSelection; ///< The selection to return to with the fragment stage.
    QStringList m_watches;
    ContextView m_contextView = ContextView::None;
    bool m_isDiagramVisible = true;
    std::map<QString, debugger::VectorOverride> m_vectorOverrides;
    bool m_isCheckDue = false; ///< The next request may compile the checks for undefined behavior.
    int m_frameCount = 0;
    /// The frame and stage of the context's table. It is large, so it is kept when only the selection changes.
    std::optional<std::pair<int, Stage>> m_tableKey;
    int m_moveCount = 0;
    int m_lastCompletedMove = 0;
    /// Stopped and replaced by each edit and move, which makes a running request outdated.
    std::stop_source m_requestStopSource;
    std::stop_token m_snapshotStopToken;
    QTimer m_requestTimer;
};

} // namespace lampwork
