#pragma once

#include "core/session/inspector/InspectorModel.h"

#include <deque>

namespace lampwork {

/// Loads a user-selected mesh or texture on the engine thread, and stores it in the Document only if it loads.
/// Requests are applied in FIFO order.
class AssetSelector : public QObject {
    Q_OBJECT

public:
    explicit AssetSelector(InspectorModel& inspectorModel, QObject* parent = nullptr);

    void selectMesh(const QString& path);
    void selectTexture(const QString& samplerName, const ImageSource& image);
    /// `paths` holds one image, six faces for a cube map, layers in any order, or a directory of those.
    void selectTextureFiles(const QString& samplerName, const QStringList& paths);

signals:
    void errorOccurred(const lampwork::Diagnostic& error);

private:
    struct LoadRequest {
        QString undoText;
        /// Runs on the engine thread. Returns nullopt on success.
        std::function<std::optional<Diagnostics>(Engine&, const WaitOptions&)> load;
        std::function<void(Preset&, int drawIndex)> apply;
        DrawId drawId{};
    };

    void enqueueRequest(LoadRequest request);
    void loadNextRequest();

    InspectorModel& m_inspectorModel;
    std::deque<LoadRequest> m_requests;
    EngineTaskSlot m_taskSlot;
};

} // namespace lampwork
