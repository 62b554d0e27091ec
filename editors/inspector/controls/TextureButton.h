#pragma once

#include <QImage>
#include <QPushButton>

#include <functional>

namespace lampwork {

/// Displays a sampler's texture, opens a menu of alternatives, and accepts dropped files.
class TextureButton : public QPushButton {
public:
    TextureButton(const std::function<void(QMenu&)>& populateMenu,
                  std::function<void(const QStringList&)> onFilesDropped, QWidget* parent = nullptr);

    void setContent(const QString& title, const QImage& thumbnail, const QString& details);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    std::function<void(const QStringList&)> m_onFilesDropped;
    QString m_title;
    QString m_details;
    QImage m_thumbnail;
};

} // namespace lampwork
