#include "editors/code/view/SyntaxHighlighting.h"

#include "core/glsl/ide/Literals.h"
#include "core/glsl/ide/WordKind.h"
#include "core/glsl/lexer/Token.h"
#include "editors/code/view/CodeColors.h"

#include <QPainter>

namespace lampwork {
namespace {

/// The lexer state carried from one line to the next.
struct LineState {
    int braceDepth = 0;
    bool isInsideComment = false;

    static LineState unpack(long packed) { return {int(packed / 2), packed % 2 != 0}; }
    long pack() const { return braceDepth * 2 + int(isInsideComment); }
};

constexpr int maxFoldDepth = 1000; // Scintilla stores a fold level in 12 bits.

SyntaxStyle getWordStyle(std::string_view spelling, bool isCall, bool isInLayout)
{
    using glsl::ide::WordKind;
    switch (glsl::ide::classifyWord(spelling)) {
    case WordKind::Identifier: return isCall ? SyntaxStyle::FunctionCall : SyntaxStyle::Plain;
    case WordKind::Keyword: return SyntaxStyle::Keyword;
    case WordKind::LayoutName:
        return isInLayout ? SyntaxStyle::BuiltIn : isCall ? SyntaxStyle::FunctionCall : SyntaxStyle::Plain;
    case WordKind::Type: return SyntaxStyle::Type;
    case WordKind::BuiltInFunction: return isCall ? SyntaxStyle::BuiltIn : SyntaxStyle::Plain;
    case WordKind::BuiltInVariable: break;
    }
    return SyntaxStyle::BuiltIn;
}

void highlightAnnotations(std::string_view comment, char* styles)
{
    for (size_t offset = comment.find('@'); offset != std::string_view::npos; offset = comment.find('@', offset)) {
        const size_t end =
            std::min(comment.find_first_not_of("abcdefghijklmnopqrstuvwxyz", offset + 1), comment.size());
        if (comment[offset - 1] == ' ' || comment[offset - 1] == '/')
            std::fill(styles + offset, styles + end, char(SyntaxStyle::Annotation));
        offset = end;
    }
}

/// Appends one style per byte of `line` to `allStyles`, and updates `state`.
void highlightLine(const QByteArray& line, LineState& state, QByteArray& allStyles)
{
    using glsl::TokenKind;
    const QByteArray commentPrefix = state.isInsideComment ? "/*" : "";
    const QByteArray text = commentPrefix + line;
    QByteArray styles(text.size(), char(SyntaxStyle::Plain));
    const std::vector<glsl::Token> tokens = glsl::tokenizeText(text);
    bool isInLayout = false;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const glsl::Token& token = tokens[i];
        isInLayout = token == "layout" || (isInLayout && token != ")");
        state.isInsideComment = token.text.starts_with("/*") && !token.text.substr(2).ends_with("*/");
        state.braceDepth = std::clamp(state.braceDepth + int(token == "{") - int(token == "}"), 0, maxFoldDepth);
        SyntaxStyle style = SyntaxStyle::Invalid;
        if (i < 2 && tokens[0] == "#" && token.kind != TokenKind::Comment)
            style = SyntaxStyle::Directive;
        else if (token.kind == TokenKind::Word)
            style = getWordStyle(token.text, i + 1 < tokens.size() && tokens[i + 1] == "(", isInLayout);
        else if (token.kind == TokenKind::Number)
            style = SyntaxStyle::Number;
        else if (token.kind == TokenKind::Symbol)
            style = SyntaxStyle::Operator;
        else if (token.kind == TokenKind::Quoted)
            style = SyntaxStyle::StringLiteral;
        else if (token.kind == TokenKind::Comment)
            style = SyntaxStyle::Comment;
        char* tokenStyles = styles.data() + glsl::getOffset(token, text);
        std::fill_n(tokenStyles, token.text.size(), char(style));
        if (style == SyntaxStyle::Comment)
            highlightAnnotations(token.text, tokenStyles);
    }
    allStyles += styles.sliced(commentPrefix.size());
}

void highlightUpToOffset(const TextView& view, long offset)
{
    const int firstLine = view.getLineIndex(view.sendMessage(TextView::SCI_GETENDSTYLED));
    const int lastLine = view.getLineIndex(offset);
    LineState state =
        LineState::unpack(firstLine > 0 ? view.sendMessage(TextView::SCI_GETLINESTATE, firstLine - 1) : 0);
    QByteArray styles;
    for (int line = firstLine; line <= lastLine; ++line) {
        const int initialDepth = state.braceDepth;
        highlightLine(view.getTextRange(view.getLineStart(line), view.getLineStart(line + 1)), state, styles);
        view.sendMessage(TextView::SCI_SETLINESTATE, line, state.pack());
        const int headerFlag = state.braceDepth > initialDepth ? TextView::SC_FOLDLEVELHEADERFLAG : 0;
        view.sendMessage(TextView::SCI_SETFOLDLEVEL, line,
                         (TextView::SC_FOLDLEVELBASE + initialDepth) | headerFlag);
    }
    view.sendMessage(TextView::SCI_STARTSTYLING, view.getLineStart(firstLine));
    view.sendText(TextView::SCI_SETSTYLINGEX, styles.size(), styles);
}

void highlightMatchingBrackets(TextView& view)
{
    for (const long offset : {view.caretOffset() - 1, view.caretOffset()}) {
        if (!QByteArray("()[]{}").contains(view.getCharacter(offset)) || isInComment(view, offset))
            continue;
        if (const long matchOffset = view.sendMessage(TextView::SCI_BRACEMATCH, offset); matchOffset >= 0) {
            view.sendMessage(TextView::SCI_BRACEHIGHLIGHT, offset, matchOffset);
            return;
        }
    }
    view.sendMessage(TextView::SCI_BRACEHIGHLIGHT, -1, -1);
}

constexpr int bracketIndicator = 11;
constexpr int foldMargin = 2;

} // namespace

void installSyntaxHighlighting(TextView& view)
{
    view.sendMessage(TextView::SCI_SETLEXER, TextView::SCLEX_CONTAINER);
    QObject::connect(&view, &TextView::SCN_STYLENEEDED, &view,
                     [&view](int offset) { highlightUpToOffset(view, offset); });
    QObject::connect(&view, &TextView::SCN_UPDATEUI, &view, [&view] { highlightMatchingBrackets(view); });

    view.sendMessage(TextView::SCI_SETMARGINWIDTHN, foldMargin, 12);
    view.sendMessage(TextView::SCI_SETMARGINMASKN, foldMargin, long(TextView::SC_MASK_FOLDERS));
    view.sendMessage(TextView::SCI_SETMARGINSENSITIVEN, foldMargin, 1);
    view.sendMessage(TextView::SCI_SETAUTOMATICFOLD, TextView::SC_AUTOMATICFOLD_SHOW |
                                                         TextView::SC_AUTOMATICFOLD_CLICK |
                                                         TextView::SC_AUTOMATICFOLD_CHANGE);
    for (int marker = TextView::SC_MARKNUM_FOLDEREND; marker <= int(TextView::SC_MARKNUM_FOLDEROPEN); ++marker)
        view.sendMessage(TextView::SCI_MARKERDEFINE, marker, TextView::SC_MARK_EMPTY);
    for (const int marker : {TextView::SC_MARKNUM_FOLDER, TextView::SC_MARKNUM_FOLDEREND})
        view.sendMessage(TextView::SCI_MARKERDEFINE, marker, TextView::SC_MARK_ARROW);
    for (const int marker : {TextView::SC_MARKNUM_FOLDEROPEN, TextView::SC_MARKNUM_FOLDEROPENMID})
        view.sendMessage(TextView::SCI_MARKERDEFINE, marker, TextView::SC_MARK_ARROWDOWN);
    view.sendMessage(TextView::SCI_SETFOLDFLAGS, TextView::SC_FOLDFLAG_LINEAFTER_CONTRACTED);

    for (const int indicator : {TextView::errorIndicator, TextView::warningIndicator}) {
        view.sendMessage(TextView::SCI_INDICSETSTYLE, indicator, TextView::INDIC_SQUIGGLE);
        view.sendMessage(TextView::SCI_INDICSETUNDER, indicator,
                         1); // Drawn over the text, it makes ";" look like ":".
    }
    view.sendMessage(TextView::SCI_INDICSETSTYLE, TextView::linkIndicator, TextView::INDIC_PLAIN);
    for (const int indicator : {TextView::matchIndicator, bracketIndicator}) {
        view.sendMessage(TextView::SCI_INDICSETSTYLE, indicator, TextView::INDIC_STRAIGHTBOX);
        view.sendMessage(TextView::SCI_INDICSETALPHA, indicator, 45);
        view.sendMessage(TextView::SCI_INDICSETOUTLINEALPHA, indicator, 130);
    }
    view.sendMessage(TextView::SCI_BRACEHIGHLIGHTINDICATOR, 1, bracketIndicator);
    applyPalette(view);
}

void applyPalette(TextView& view)
{
    const QPalette& palette = view.palette();
    const QColor background = palette.color(QPalette::Active, QPalette::Base);
    const QColor foreground = palette.color(QPalette::Active, QPalette::Text);
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);

    view.sendColor(TextView::SCI_STYLESETBACK, TextView::STYLE_DEFAULT, background);
    view.sendColor(TextView::SCI_STYLESETFORE, TextView::STYLE_DEFAULT, foreground);
    view.sendMessage(TextView::SCI_STYLECLEARALL);
    for (int style = 0; style <= int(SyntaxStyle::Invalid); ++style)
        view.sendColor(TextView::SCI_STYLESETFORE, style, getSyntaxColor(SyntaxStyle(style), palette));
    view.sendColor(TextView::SCI_STYLESETBACK, TextView::STYLE_LINENUMBER, background);
    view.sendColor(TextView::SCI_STYLESETFORE, TextView::STYLE_LINENUMBER,
                   blendColors(background, foreground, 0.45F));
    view.sendColor(TextView::SCI_SETFOLDMARGINCOLOUR, 1, background);
    view.sendColor(TextView::SCI_SETFOLDMARGINHICOLOUR, 1, background);
    for (int marker = TextView::SC_MARKNUM_FOLDEREND; marker <= int(TextView::SC_MARKNUM_FOLDEROPEN); ++marker)
        for (const unsigned message : {TextView::SCI_MARKERSETFORE, TextView::SCI_MARKERSETBACK})
            view.sendColor(message, marker, blendColors(background, foreground, 0.3F));

    view.SendScintilla(TextView::SCI_SETCARETFORE, foreground);
    view.SendScintilla(TextView::SCI_SETCARETLINEBACK, blendColors(background, foreground, 0.05F));
    view.SendScintilla(TextView::SCI_SETADDITIONALCARETFORE, foreground);
    view.sendColor(TextView::SCI_SETSELBACK, 1, blendColors(background, accent, 0.3F));
    view.sendColor(TextView::SCI_INDICSETFORE, TextView::errorIndicator,
                   getSeverityColor(Severity::Error, palette));
    view.sendColor(TextView::SCI_INDICSETFORE, TextView::warningIndicator,
                   getSeverityColor(Severity::Warning, palette));
    view.sendColor(TextView::SCI_INDICSETFORE, TextView::matchIndicator, accent);
    view.sendColor(TextView::SCI_INDICSETFORE, TextView::linkIndicator, accent);
    view.sendColor(TextView::SCI_INDICSETFORE, bracketIndicator, blendColors(background, foreground, 0.7F));
}

QByteArray computeLineStyles(const QByteArray& line)
{
    LineState state;
    QByteArray styles;
    highlightLine(line, state, styles);
    return styles;
}

void paintColorLiterals(const TextView& view, const QRect& area)
{
    constexpr int maxLineLength = 1000;
    QPainter painter(view.viewport());
    painter.setClipRect(view.viewport()->rect().adjusted(view.getMarginsWidth(), 0, 0, 0));
    const int lineHeight = view.getLineHeight();
    const int thickness = lineHeight / 6;
    for (const int line : view.getLinesInArea(area)) {
        const long lineStart = view.getLineStart(line);
        const QByteArray text =
            view.getTextRange(lineStart, std::min(view.getLineEnd(line), lineStart + maxLineLength));
        if (!text.contains("vec"))
            continue;
        for (const glsl::ide::VectorLiteral& literal :
             glsl::ide::findVectorLiterals(glsl::ide::TokenizedSource(text))) {
            const std::vector<double>& rgb = literal.components;
            const long offset = lineStart + literal.offset;
            if (literal.isColor() && std::ranges::max(rgb) <= 1 && !isInComment(view, offset))
                painter.fillRect(
                    QRect(view.mapOffsetToPoint(offset) + QPoint(0, lineHeight - thickness),
                          QSize(view.mapOffsetToPoint(offset + 4).x() - view.mapOffsetToPoint(offset).x(),
                                thickness)),
                    QColor::fromRgbF(rgb[0], rgb[1], rgb[2]));
        }
    }
}

bool isInComment(const TextView& view, long offset)
{
    if (view.sendMessage(TextView::SCI_GETENDSTYLED) <= offset)
        highlightUpToOffset(view, offset); // SCI_COLOURISE would repaint the whole view.
    const auto style = SyntaxStyle(view.sendMessage(TextView::SCI_GETSTYLEAT, offset));
    return style == SyntaxStyle::Comment || style == SyntaxStyle::Annotation;
}

} // namespace lampwork
