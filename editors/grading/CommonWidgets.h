#pragma once

// Small widgets that the grading panels share.

#include "core/base/Diagnostic.h"

#include <QPlainTextEdit>

#include <array>
#include <functional>

class QLabel;
class QPushButton;

namespace lampwork {

/// A word-wrapped label that never interprets `text` as markup.
QLabel* createPlainLabel(const QString& text = {});
QLabel* createBoldLabel(const QString& text = {});
QPushButton* createButton(const QString& text, const QObject* context, const std::function<void()>& onClicked);

/// Shows warnings as plain text, and scrolls if there are many. It is hidden while there are none.
class WarningList : public QPlainTextEdit {
public:
    WarningList();

    void setWarnings(std::span<const Diagnostic> warnings);
};

/// Shows the expected, actual and difference images side by side under captions, scaled to the widget's width.
class ImageStrip : public QWidget {
public:
    struct CaptionedImage {
        QString caption;
        QImage image; ///< A null image leaves its cell empty.
    };

    ImageStrip();

    void setImages(const std::array<CaptionedImage, 3>& images);
    const QImage& getImage(int index) const { return m_images[index].image; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {240, heightForWidth(240)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QSize computeImageSize(int width);

    std::array<CaptionedImage, 3> m_images;
};

} // namespace lampwork
