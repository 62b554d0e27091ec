#pragma once

#include "core/glsl/ide/Literals.h"

#include <QPointer>

namespace lampwork {

class CodePage;
class Document;

/// Repeatedly replaces one range of a page's text. All replacements during its lifetime form one undo step.
class LiveEdit {
public:
    LiveEdit(CodePage& page, long offset, QByteArray text);
    ~LiveEdit();
    Q_DISABLE_COPY_MOVE(LiveEdit)

    /// Does nothing if the range was changed externally, for example by a reload.
    void setText(const QByteArray& text);
    void cancel();

private:
    CodePage& m_page;
    QPointer<Document> m_document;
    long m_offset;
    QByteArray m_originalText;
    QByteArray m_text;
    int m_initialUndoIndex;
    int m_lastUndoIndex;
};

// These tokenize only the line at `offset`, so their cost is independent of the text size.
std::optional<glsl::ide::NumberLiteral> findNumberInLine(const CodePage& page, long offset);
std::optional<glsl::ide::VectorLiteral> findColorInLine(const CodePage& page, long offset);

// These apply to the literal at the caret, and show a tooltip if there is none.
void stepNumber(CodePage& page, int stepCount);
/// Opens a color picker that updates the literal on every change.
void showColorPicker(CodePage& page);
/// Selects the generated name in both the declaration and the use, so that typing renames it.
void extractUniform(CodePage& page);

} // namespace lampwork
