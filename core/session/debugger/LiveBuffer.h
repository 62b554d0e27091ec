#pragma once

#include "core/debugger/storage/BufferContents.h"
#include "core/session/LivePreview.h"

namespace lampwork {

/// Reads one storage buffer as the preview's frames leave it. It does nothing unless it is active.
class LiveBuffer : public QObject {
    Q_OBJECT

public:
    using Contents = Result<std::shared_ptr<const debugger::BufferContents>>;

    explicit LiveBuffer(LivePreview& preview, QObject* parent = nullptr);

    /// Deactivating releases the contents.
    void setActive(bool isActive);
    /// The blocks that the rendered draw calls declare.
    const QStringList& blockNames() const { return m_blockNames; }
    /// One of blockNames(), or empty if there is none.
    const QString& blockName() const { return m_blockName; }
    void selectBlock(const QString& name);
    /// Null if there is no block, and until the first read.
    const Contents& contents() const { return m_contents; }

signals:
    void updated();

private:
    void postRequest();

    LivePreview& m_preview;
    CacheOwner m_cacheOwner;
    EngineTaskSlot m_taskSlot{m_preview.scheduler(), {TaskPriority::Normal}};
    QTimer m_refreshTimer;
    bool m_isActive = false;
    QStringList m_blockNames;
    QString m_blockName;
    Contents m_contents;
};

} // namespace lampwork
