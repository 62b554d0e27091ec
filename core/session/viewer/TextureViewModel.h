#pragma once

#include "core/debugger/texture/TextureInspector.h"
#include "core/session/LivePreview.h"

namespace lampwork {

/// The state of the texture viewer. While it is active, it reads the selected texture again after each frame.
class TextureViewModel : public QObject {
    Q_OBJECT

public:
    TextureViewModel(Document& document, LivePreview& preview, QObject* parent = nullptr);

    /// An inactive model does no work, and retains neither a frame nor a surface. It starts inactive.
    void setActive(bool isActive);

    /// The textures of the last frame that was rendered while the model was active.
    const std::vector<debugger::TextureInfo>& textures() const { return m_textures; }
    /// Returns the first texture while the selected one does not exist, and null if there is none.
    const debugger::TextureInfo* findSelectedTexture() const;
    void selectTexture(const debugger::TextureId& id);

    /// The result is valid for the selected texture, as is that of getLayer().
    int getMipLevel() const;
    void setMipLevel(int mipLevel);
    /// Returns a layer, a cube map face or a slice of a 3D texture's current mip level.
    int getLayer() const;
    void setLayer(int layer);
    /// Returns the width, height and layer count of the current mip level, or zeros without a texture.
    glm::ivec3 getLevelSize() const;

    /// Omits the channels that the selected texture does not have.
    debugger::TexelDisplayOptions getDisplayOptions() const;
    void setDisplayOptions(const debugger::TexelDisplayOptions& options);
    /// `area` is in texture coordinates. The entire texture would be `pixelWidth` device pixels wide.
    void setVisibleArea(const QRectF& area, double pixelWidth);
    /// Selects the texel at the texture coordinates `position`.
    void setPointerPosition(const QPointF& position);
    std::optional<glm::ivec2> findSelectedTexel() const;

    /// Unset until the selected texture has been read.
    const std::optional<debugger::TextureView>& view() const { return m_view; }
    /// Says why view() is missing or outdated; usually empty.
    const QString& statusMessage() const { return m_statusMessage; }
    /// Whether view() is about to change.
    bool isBusy() const { return m_taskSlot.isBusy(); }

signals:
    void changed();

private:
    struct Frame {
        RenderJob job;
        FramePlan plan;
    };

    void handleFrameRendered();
    void applySelection();
    void refresh();
    debugger::TextureRequest createRequest() const;
    void submitRequest();

    LivePreview& m_preview;
    EngineTaskSlot m_taskSlot;
    std::shared_ptr<debugger::TextureInspector> m_inspector; ///< Used on the engine thread. Null while inactive.
    std::shared_ptr<const Frame> m_frame;
    bool m_isOutdated = false; ///< The state has changed since the running task was submitted.

    std::vector<debugger::TextureInfo> m_textures;
    debugger::TextureId m_selectedId;
    std::optional<std::pair<debugger::TextureId, PixelFormat>> m_displayedTexture;
    int m_mipLevel = 0;
    int m_layer = 0; ///< In mip level 0.
    debugger::TexelDisplayOptions m_displayOptions;
    QRectF m_visibleArea{0, 0, 1, 1};
    double m_pixelWidth = 512;
    std::optional<QPointF> m_pointerPosition;

    std::optional<debugger::TextureView> m_view;
    QString m_statusMessage;
};

} // namespace lampwork
