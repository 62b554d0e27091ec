#include "editors/notes/math/MathParser.h"

#include "core/base/Translate.h"
#include "editors/notes/math/MathSymbols.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <map>

namespace lampwork::math {
namespace {

struct Environment {
    TableKind kind;
    char16_t left = 0;
    char16_t right = 0;
};

// clang-format off
const std::map<QString, Environment> environments{
    {"aligned", {TableKind::Aligned}}, {"align", {TableKind::Aligned}}, {"split", {TableKind::Aligned}},
    {"gathered", {TableKind::Gathered}}, {"gather", {TableKind::Gathered}}, {"equation", {TableKind::Gathered}},
    {"matrix", {TableKind::Matrix}}, {"smallmatrix", {TableKind::SmallMatrix}},
    {"pmatrix", {TableKind::Matrix, u'(', u')'}}, {"bmatrix", {TableKind::Matrix, u'[', u']'}},
    {"vmatrix", {TableKind::Matrix, u'|', u'|'}}, {"Vmatrix", {TableKind::Matrix, u'‖', u'‖'}},
    {"cases", {TableKind::Cases, u'{'}}};
const std::map<QString, AccentKind> accentCommands{
    {"vec", AccentKind::Vector}, {"overrightarrow", AccentKind::Vector}, {"hat", AccentKind::Hat},
    {"widehat", AccentKind::Hat}, {"bar", AccentKind::Bar}, {"overline", AccentKind::Bar},
    {"tilde", AccentKind::Tilde}, {"widetilde", AccentKind::Tilde}, {"dot", AccentKind::Dot},
    {"ddot", AccentKind::DoubleDot}, {"underline", AccentKind::Underline}};
const std::map<QString, Typeface> typefaceCommands{
    {"mathrm", Typeface::Upright}, {"mathit", Typeface::Italic}, {"mathbf", Typeface::Bold},
    {"boldsymbol", Typeface::BoldItalic}, {"bm", Typeface::BoldItalic}, {"mathsf", Typeface::SansSerif},
    {"mathtt", Typeface::Monospace}};
const std::map<QString, Typeface> textCommands{
    {"text", Typeface::Upright}, {"textrm", Typeface::Upright}, {"operatorname", Typeface::Upright},
    {"textit", Typeface::Italic}, {"textbf", Typeface::Bold}, {"texttt", Typeface::Monospace}};
const std::map<QString, double> delimiterHeights{{"big", 1.3}, {"Big", 1.8}, {"bigg", 2.4}, {"Bigg", 3}};
const std::map<QString, QString> blackboardLetters{{"C", "ℂ"}, {"H", "ℍ"}, {"N", "ℕ"}, {"Q", "ℚ"}, {"R", "ℝ"}, {"Z", "ℤ"}};
// clang-format on

/// A recursive-descent parser. A token is one character, or a backslash and a command name. After an error, the
/// input appears to have ended.
class Parser {
public:
    explicit Parser(QString source) : m_source(std::move(source)) {}

    std::expected<AtomList, QString> parse()
    {
        Table table = parseTable(TableKind::Gathered);
        if (!peekToken().isEmpty())
            reportError(Tr::tr("unexpected %1").arg(peekToken()));
        if (!m_error.isEmpty())
            return std::unexpected(m_error);
        if (std::ranges::any_of(table.rows, [](const auto& row) { return row.size() > 1; }))
            table.kind = TableKind::Aligned;
        else if (table.rows.size() == 1)
            return table.rows[0][0];
        return AtomList{{std::move(table)}};
    }

private:
    void reportError(const QString& message)
    {
        if (m_error.isEmpty())
            m_error = message;
        m_offset = m_source.size();
    }

    QString peekToken()
    {
        static const QRegularExpression token(R"((?s)\G(?:\\[A-Za-z]+|\\.|\X))");
        while (m_offset < m_source.size() && m_source[m_offset].isSpace())
            ++m_offset;
        return token.match(m_source, m_offset).captured().replace('\n', ' ');
    }

    QString readToken()
    {
        QString token = peekToken();
        m_offset += token.size();
        return token;
    }

    bool acceptToken(const QString& token) { return peekToken() == token && !readToken().isEmpty(); }

    void expectToken(const QString& token)
    {
        if (!acceptToken(token))
            reportError(Tr::tr("missing %1").arg(token));
    }

    static bool isListEnd(const QString& token)
    {
        static const QStringList terminators{"", "}", "&", "\\\\", "\\right", "\\end"};
        return terminators.contains(token);
    }

    Table parseTable(TableKind kind)
    {
        static const QRegularExpression rowSpacing(R"(\G\[-?[\d.]+ ?[a-z]{2}\])");
        Table table{kind};
        do {
            m_offset += rowSpacing.match(m_source, m_offset).capturedLength();
            std::vector<AtomList>& row = table.rows.emplace_back();
            do
                row.push_back(parseList());
            while (acceptToken("&"));
        } while (acceptToken("\\\\"));
        if (table.rows.size() > 1 && table.rows.back().size() == 1 && table.rows.back()[0].empty())
            table.rows.pop_back();
        return table;
    }

    AtomList parseList(const QString& terminator = {})
    {
        AtomList atoms;
        for (QString token = peekToken(); !isListEnd(token) && token != terminator; token = peekToken()) {
            if (token != "^" && token != "_" && token != "\\limits" && token != "\\nolimits") {
                atoms.push_back(parseAtom());
                continue;
            }
            readToken();
            Atom& base = atoms.empty() ? atoms.emplace_back() : atoms.back();
            std::optional<AtomList>& script = token == "^" ? base.superscript : base.subscript;
            if (token.size() > 1)
                base.hasLimits = token == "\\limits";
            else if (script)
                reportError(Tr::tr("%1 is repeated: group the first with braces").arg(token));
            else
                script = parseArgument(token);
        }
        return atoms;
    }

    AtomList parseArgument(const QString& command)
    {
        if (const QString token = peekToken(); isListEnd(token) || token == "^" || token == "_") {
            reportError(Tr::tr("%1 is missing an argument").arg(command));
            return {};
        }
        Atom atom = parseAtom();
        if (auto* group = std::get_if<Group>(&atom.nucleus))
            return std::move(group->atoms);
        return {std::move(atom)};
    }

    /// Reads an argument in braces as text, with its spaces.
    QString readTextArgument(const QString& command)
    {
        static const QRegularExpression argument(R"(\G\s*\{((?:[^{}\\]|\\[^A-Za-z])*+)\})");
        static const QRegularExpression escape(R"(\\(.))");
        const QRegularExpressionMatch match = argument.match(m_source, m_offset);
        m_offset += match.capturedLength();
        if (!match.hasMatch())
            reportError(Tr::tr("%1 takes plain text in braces").arg(command));
        return match.captured(1).replace('\n', ' ').replace(escape, "\\1");
    }

    /// Every recursion passes through this function.
    Atom parseAtom()
    {
        const QScopedValueRollback depthGuard(m_depth, m_depth + 1);
        if (m_depth > maxNestingDepth)
            reportError(Tr::tr("nested more than %1 levels deep").arg(maxNestingDepth));
        const QString token = readToken();
        if (token.isEmpty())
            return {};
        if (token == "{") {
            Group group{parseList()};
            expectToken("}");
            return {std::move(group)};
        }
        if (token == "~")
            return *findSymbol(" ");
        std::optional<Atom> atom = token.startsWith('\\') ? findSymbol(token.mid(1)) : createCharacterAtom(token);
        if (!atom)
            return parseCommand(token);
        if (auto* glyphs = std::get_if<Glyphs>(&atom->nucleus);
            glyphs && m_typeface && atom->atomClass == AtomClass::Ordinary && glyphs->text[0].isLetterOrNumber())
            glyphs->typeface = *m_typeface;
        return *atom;
    }

    Atom parseCommand(const QString& command)
    {
        static const QRegularExpression sizedDelimiter("^([bB]igg?)([lr]?)$");
        const QString name = command.mid(1);
        if (name == "frac" || name == "dfrac" || name == "tfrac")
            return {Fraction{parseArgument(command), parseArgument(command), true,
                             name == "frac" ? std::nullopt : std::optional(name == "dfrac")}};
        if (name == "binom")
            return {Delimited{'(', {{Fraction{parseArgument(command), parseArgument(command), false}}}, ')'}};
        if (name == "sqrt")
            return {Root{parseRootDegree(), parseArgument(command)}};
        if (name == "left")
            return parseDelimited();
        if (name == "begin")
            return parseEnvironment();
        if (name == "mathbb")
            return parseBlackboardLetter(command);
        if (accentCommands.contains(name))
            return {Accent{accentCommands.at(name), parseArgument(command)}};
        if (textCommands.contains(name))
            return {Glyphs{readTextArgument(command), textCommands.at(name)},
                    name == "operatorname" ? AtomClass::Operator : AtomClass::Ordinary};
        if (typefaceCommands.contains(name)) {
            const QScopedValueRollback typefaceGuard(m_typeface, std::optional(typefaceCommands.at(name)));
            return {Group{parseArgument(command)}};
        }
        if (const QRegularExpressionMatch match = sizedDelimiter.match(name); match.hasMatch())
            return {Delimited{readDelimiter(command), {}, {}, delimiterHeights.at(match.captured(1))},
                    match.captured(2) == "l" ? AtomClass::Open : AtomClass::Ordinary};
        reportError(Tr::tr("unknown command %1").arg(command));
        return {};
    }

    AtomList parseRootDegree()
    {
        if (!acceptToken("["))
            return {};
        AtomList degree = parseList("]");
        expectToken("]");
        return degree;
    }

    Atom parseBlackboardLetter(const QString& command)
    {
        const QString letter = peekToken() == "{" ? readTextArgument(command) : readToken();
        if (blackboardLetters.contains(letter))
            return {Glyphs{blackboardLetters.at(letter)}};
        return {Glyphs{letter, Typeface::Bold}};
    }

    QChar readDelimiter(const QString& command)
    {
        QString text = readToken();
        if (const std::optional<Atom> symbol = text.startsWith('\\') ? findSymbol(text.mid(1)) : std::nullopt)
            if (const auto* glyphs = std::get_if<Glyphs>(&symbol->nucleus))
                text = glyphs->text;
        if (text.size() == 1 && QString("()[]{}|‖⟨⟩⌊⌋⌈⌉").contains(text))
            return text[0];
        if (text != ".")
            reportError(Tr::tr("%1 must be followed by a delimiter").arg(command));
        return {};
    }

    Atom parseDelimited()
    {
        Delimited delimited{readDelimiter("\\left"), parseList()};
        expectToken("\\right");
        delimited.right = readDelimiter("\\right");
        return {std::move(delimited)};
    }

    Atom parseEnvironment()
    {
        const QString name = readTextArgument("\\begin");
        const auto found = environments.find(QString(name).remove('*'));
        if (found == environments.end()) {
            reportError(Tr::tr("unknown environment %1").arg(name));
            return {};
        }
        const auto [kind, left, right] = found->second;
        Atom table{parseTable(kind)};
        if (!acceptToken("\\end") || readTextArgument("\\end") != name)
            reportError(Tr::tr("missing %1").arg("\\end{" + name + '}'));
        if (left == 0)
            return table;
        return {Delimited{left, {std::move(table)}, right}};
    }

    QString m_source;
    qsizetype m_offset = 0;
    int m_depth = 0;
    std::optional<Typeface> m_typeface; ///< Set within a command such as `\mathbf`.
    QString m_error;
};

} // namespace

std::expected<AtomList, QString> parseFormula(const QString& source)
{
    if (source.size() > maxFormulaLength)
        return std::unexpected(Tr::tr("longer than %1 characters").arg(maxFormulaLength));
    return Parser(source).parse();
}

} // namespace lampwork::math
