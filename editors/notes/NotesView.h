#pragma once

#include "core/document/model/Document.h"

#include <QTextBrowser>
#include <QTimer>

namespace lampwork {

class FormulaRenderer;

/// Displays the document's notes. A link can only go to a line, set a uniform, start a comparison or open a lesson.
/// Images must be inside the preset's directory.
class NotesView : public QTextBrowser {
    Q_OBJECT

public:
    explicit NotesView(Document& document, QWidget* parent = nullptr);

    void openLink(const QUrl& link);
    QSize minimumSizeHint() const override { return {120, 60}; }

signals:
    void lineRequested(const lampwork::Location& location);
    /// In these two signals, `input` is a project input such as `lesson:gouraud`.
    void compareRequested(const QString& input);
    void lessonRequested(const QString& input);

protected:
    QMimeData* createMimeDataFromSelection() const override;
    QVariant loadResource(int type, const QUrl& name) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void renderNotes();
    void forceRender();
    void goToLine(const QString& stageName, const QString& lineOrText);
    void setUniform(const QString& name, const QString& numbers);
    std::optional<QString> resolveInput(const QString& name) const;

    Document& m_document;
    FormulaRenderer* m_formulaRenderer;
    std::optional<QString> m_renderedText;
    std::optional<int> m_imageLayoutWidth; ///< The width that the images were scaled for; unset without images.
    QTimer m_resizeTimer;                  ///< Debounces resizing, which reloads the images.
};

} // namespace lampwork
