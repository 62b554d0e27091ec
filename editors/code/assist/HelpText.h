#pragma once

#include <QKeySequence>
#include <QString>

class QFrame;
class QPalette;
class QWidget;

namespace lampwork {

class CodePage;
class TextView;

namespace glsl::ide {
struct CallInfo;
}

inline constexpr QKeyCombination quickFixShortcut(Qt::ALT, Qt::Key_Return);

// Rich text for tooltips and popups. Text from the user's source is HTML-escaped.

/// Formats `declaration` as highlighted code, followed by `description`.
QString formatDeclarationHelp(const QByteArray& declaration, const QString& description, const QPalette& palette);
/// Formats the best matching overload of `call`, with the current argument emphasized.
QString formatSignatureHelp(const glsl::ide::CallInfo& call, bool includeDescription, const QPalette& palette);
/// Describes the identifier or number at `offset` (-1 for none) and the annotations of `line`.
/// The result may be empty.
QString formatHoverText(const CodePage& page, long offset, int line);

/// Shows `richText` as a tooltip below the caret.
void showToolTipAtCaret(const CodePage& page, const QString& richText);
/// Shows `popup` below the character at `offset`, or above it if the screen has no room there.
void showPopupAtOffset(QWidget& popup, const TextView& view, long offset);
/// Gives `frame`, a child of a pane, the palette and border of a popup.
void applyPopupStyle(QFrame& frame);

} // namespace lampwork
