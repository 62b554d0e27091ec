#pragma once

#include "core/document/model/Document.h"
#include "editors/notes/math/MathBox.h"

#include <QWidget>

namespace lampwork {

/// Displays a preset's title and the first display formula of its notes, side by side, for an audience.
class SlideHeader : public QWidget {
    Q_OBJECT

public:
    /// `getTitle` returns the title of a project.
    SlideHeader(Document& document, std::function<QString(const Project&)> getTitle);

    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void updateContent();
    QFont getTitleFont() const;
    int getMargin() const { return fontMetrics().height() / 2; }
    /// Returns the largest em size, in pixels, at which the formula leaves room for the title and the code.
    double computeEmSize() const;
    QRect getTitleRect() const;

    Document& m_document;
    std::function<QString(const Project&)> m_getTitle;
    QString m_title;
    QString m_notes;
    math::Box m_formula;
};

} // namespace lampwork
