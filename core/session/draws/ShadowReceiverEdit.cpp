#include "core/session/draws/ShadowReceiverEdit.h"

#include "core/glsl/reflection/StageInterface.h"
#include "core/session/draws/LightReads.h"

#include <QRegularExpression>
#include <QResource>

namespace lampwork {
namespace {

/// Returns the start of the line at `offset`, or of the line comments directly above it. Returns `offset` if it
/// does not start its line.
qsizetype findStartOfLeadingComments(const QByteArray& text, qsizetype offset)
{
    const auto findLineStart = [&](qsizetype end) { return text.first(end).lastIndexOf('\n') + 1; };
    qsizetype start = findLineStart(offset);
    if (!text.sliced(start, offset - start).trimmed().isEmpty())
        return offset;
    while (start > 0) {
        const qsizetype previousStart = findLineStart(start - 1);
        const QByteArray line = text.sliced(previousStart, start - previousStart).trimmed();
        if (!line.startsWith("//") || line.contains("*/") || line.startsWith("// @"))
            break;
        start = previousStart;
    }
    return start;
}

class ReceiverEditor {
public:
    ReceiverEditor(const ShaderSource& source, const PlannedDraw& draw)
        : m_source(source), m_draw(draw), m_program(draw.latestBuild->program),
          m_unit(m_program.stages[Stage::Fragment]->getUnit())
    {
    }

    std::expected<ShadowReceiverEdit, QString> computeEdit(Viewpoint light, double depthBias)
    {
        const auto file = std::ranges::find(m_unit->tokens.files, m_source.getName(), &glsl::SourceFile::name);
        if (file == m_unit->tokens.files.end() || file->text != m_source.text)
            return std::unexpected(Tr::tr("it has changed since the last frame"));
        const glsl::Symbol* main = m_unit->findFunction("main");
        if (!main || !isEditable(*main->declaration))
            return std::unexpected(Tr::tr("its main function is generated, or comes from an include or a macro"));
        if (const glsl::Symbol* coordinate = m_unit->findGlobalVariable("gl_FragCoord");
            coordinate && coordinate->declaration)
            return std::unexpected(Tr::tr("it redeclares gl_FragCoord"));

        const glsl::Node& body = getBody(*main->declaration);
        const QByteArray indentation = findIndentation(body);
        insertText(getStart(body) + 1, '\n' + indentation + getName("lightVisibility") + " = " +
                                           getName("computeLightVisibility") + "();\n");
        std::vector<LightRead> reads = findLightReads(
            m_program, m_draw.overrides,
            light == Viewpoint::PointLight ? UniformSemantic::LightColor : UniformSemantic::LightColors);
        if (!std::ranges::all_of(reads, [this](const LightRead& read) { return isEditable(read); }))
            reads.clear();
        const glsl::Node* firstFunction = main->declaration;
        for (const LightRead& read : reads) {
            scaleLightRead(read);
            firstFunction = std::min(firstFunction, findAncestor(*read.expression, glsl::NodeKind::Function));
        }
        if (reads.empty())
            if (const auto result = scaleColorOutput(body, indentation); !result)
                return std::unexpected(result.error());

        const qsizetype offset = findStartOfLeadingComments(m_source.text, getStart(*firstFunction));
        insertText(offset, createDeclarations(reads, depthBias));
        // From the end, so that the offsets stay valid. Of two insertions at one offset, the earlier ends up first.
        std::ranges::stable_sort(m_edits, {}, &TextEdit::offset);
        std::ranges::reverse(m_edits);
        return ShadowReceiverEdit{m_edits, getName("shadowMap"), int(m_source.text.first(offset).count('\n')) + 1};
    }

private:
    /// Whether the first and last tokens of `node` are spelled in the source itself.
    bool isEditable(const glsl::Node& node) const
    {
        return std::ranges::all_of(std::array{node.range().begin, node.range().end - 1}, [this](size_t index) {
            const glsl::CodeToken& token = m_unit->tokens.code[index];
            return !token.origin.isGenerated() && !token.isFromMacro &&
                   m_unit->tokens.files[token.origin.file].name == m_source.getName() &&
                   m_source.text.sliced(token.origin.offset).startsWith(getSpelling(token));
        });
    }

    bool isEditable(const LightRead& read) const
    {
        const glsl::Node* function = findAncestor(*read.expression, glsl::NodeKind::Function);
        return function && isEditable(*function) && isEditable(*read.expression) &&
               (!read.lightIndex || isEditable(*read.lightIndex));
    }

    QByteArray getSpelling(const glsl::CodeToken& token) const
    {
        return m_unit->tokens.getUserName(token.text).toUtf8();
    }
    qsizetype getStart(const glsl::Node& node) const
    {
        return m_unit->tokens.code[node.range().begin].origin.offset;
    }
    qsizetype getEnd(const glsl::Node& node) const
    {
        const glsl::CodeToken& token = m_unit->tokens.code[node.range().end - 1];
        return token.origin.offset + getSpelling(token).size();
    }
    QByteArray getText(const glsl::Node& node) const
    {
        return m_source.text.sliced(getStart(node), getEnd(node) - getStart(node));
    }
    void insertText(qsizetype offset, const QByteArray& text) { m_edits.push_back({offset, {}, text}); }

    QByteArray findIndentation(const glsl::Node& body) const
    {
        static const QRegularExpression indentedLine(R"(\n([ \t]+)\S)");
        const QString indentation = indentedLine.match(QString::fromUtf8(getText(body))).captured(1);
        return indentation.isEmpty() ? "    " : indentation.toUtf8();
    }

    bool isNameUsed(const QByteArray& name, Stage stage) const
    {
        const auto& compiled = m_program.stages[stage];
        const auto mentionsName = [&](const glsl::SourceFile& file) { // Also finds the names of macros.
            return std::ranges::contains(glsl::tokenizeText(file.text), std::string_view(name), &glsl::Token::text);
        };
        return compiled &&
               (std::ranges::contains(compiled->tokens().code, std::string_view(name), &glsl::CodeToken::text) ||
                std::ranges::any_of(compiled->tokens().files, mentionsName));
    }

    /// Returns `baseName`, with a number appended if the program has that name already.
    QByteArray getName(const QByteArray& baseName)
    {
        const auto [entry, isNew] = m_names.try_emplace(baseName, baseName);
        const auto usesName = [&](Stage stage) { return isNameUsed(entry->second, stage); };
        for (int number = 2; isNew && std::ranges::any_of(allStages, usesName); ++number)
            entry->second = baseName + QByteArray::number(number);
        return entry->second;
    }

    /// Returns the name for a uniform with the binding `bindingName`: that name, unless it has another meaning.
    QByteArray getSceneUniformName(const QByteArray& bindingName)
    {
        if (getName(bindingName) == bindingName)
            return bindingName;
        const auto uniform =
            std::ranges::find(m_program.uniforms, QString(bindingName), &glsl::Uniform::driverName);
        const UniformBinding* binding =
            uniform == m_program.uniforms.end() ? nullptr : findBinding(*uniform, m_draw.overrides);
        const glsl::Symbol* variable = m_unit->findGlobalVariable(std::string_view(bindingName));
        const bool isInScope =
            variable ? variable->declaration < m_unit->functions.front()->declaration && !variable->isShadowed
                     : !isNameUsed(bindingName, Stage::Fragment);
        if (isInScope && binding && binding->names.contains(bindingName) && uniform->type == binding->types.front())
            return bindingName;
        return getName("scene" + bindingName.first(1).toUpper() + bindingName.sliced(1));
    }

    void scaleLightRead(const LightRead& read)
    {
        const glsl::Node& expression = *read.expression;
        QByteArray factor = getName("lightVisibility");
        if (read.includesAmbient) {
            insertText(getStart(expression),
                       "mix(min(" + getText(expression) + ", " + getSceneUniformName("ambientLightColor") + "), ");
            insertText(getEnd(expression), ", " + factor + ')');
            return;
        }
        if (read.lightIndex)
            factor = '(' + getText(*read.lightIndex) + " == 0 ? " + factor + " : 1.0)";
        if (expression.type->rows == 4)
            factor = "vec4(vec3(" + factor + "), 1.0)";
        const glsl::Node& parent = *expression.parent();
        const bool needsParentheses = parent.kind == glsl::NodeKind::Member ||
                                      parent.kind == glsl::NodeKind::Index ||
                                      (parent.kind == glsl::NodeKind::Binary && parent.lastChild() == &expression &&
                                       glsl::isOneOf(parent.text, {"*", "/"}));
        if (needsParentheses)
            insertText(getStart(expression), "(");
        insertText(getEnd(expression), " * " + factor + (needsParentheses ? ")" : ""));
    }

    /// Scales the color at each exit from `body`, which is that of `main`.
    std::expected<void, QString> scaleColorOutput(const glsl::Node& body, const QByteArray& indentation)
    {
        auto outputs = m_program.fragmentOutputs | std::views::filter(&glsl::FragmentOutput::isWritten);
        const auto isColor = [](const glsl::Symbol* output) {
            const glsl::Type& type = output->type->getInnermostElement();
            return type.base == glsl::BaseType::Float && type.rows >= 3;
        };
        if (std::ranges::distance(outputs) != 1 ||
            !std::ranges::all_of(glsl::findInterfaceVariables(*m_unit, glsl::Storage::Out), isColor))
            return std::unexpected(Tr::tr("it uses neither the light's color nor exactly one color output"));
        const QByteArray statement = outputs.front().name.toUtf8() + ".rgb *= " + getName("lightVisibility") + ';';
        for (const glsl::Node& node : body.subtree()) {
            if (node.kind != glsl::NodeKind::Return)
                continue;
            if (!isEditable(node))
                return std::unexpected(Tr::tr("its main function returns in an include or a macro"));
            insertText(getStart(node), "{ " + statement + ' ');
            insertText(getEnd(node), " }");
        }
        const qsizetype braceOffset = getEnd(body) - 1;
        insertText(braceOffset,
                   (m_source.text[braceOffset - 1] == '\n' ? "" : "\n") + indentation + statement + '\n');
        return {};
    }

    QByteArray createDeclarations(const std::vector<LightRead>& reads, double depthBias)
    {
        // Without a separate ambient term, blocking all of the light would leave the shadow black.
        const bool keepsAmbient = !reads.empty() && m_draw.usesSemantic(UniformSemantic::AmbientColor);
        QString text = QResource(":/resources/draws/receiver.txt").uncompressedData();
        text.replace("%BIAS%", QString::number(depthBias)).replace("%DARKNESS%", keepsAmbient ? "1.0" : "0.6");
        const auto renameWord = [&](const QString& oldName, const QString& newName) {
            text.replace(QRegularExpression(R"(\b)" + oldName + R"(\b)"), newName);
        };
        for (const QByteArray name :
             {"shadowMap", "shadowBias", "shadowDarkness", "lightVisibility", "computeLightVisibility"})
            renameWord(name, getName(name));
        for (const QByteArray bindingName :
             {"clipToWorld", "worldToLightClip", "resolution", "ambientLightColor"}) {
            const QByteArray name = getSceneUniformName(bindingName);
            renameWord(bindingName, name);
            const QRegularExpression declaration(R"((uniform \w+ )" + QString(name) + ";.*)\n");
            const bool isNeeded =
                bindingName != "ambientLightColor" || std::ranges::any_of(reads, &LightRead::includesAmbient);
            if (!isNeeded || m_unit->findGlobalVariable(std::string_view(name)))
                text.remove(declaration);
            else if (name != bindingName)
                text.replace(declaration, R"(\1 @bind()" + bindingName + ")\n");
        }
        return text.toUtf8();
    }

    const ShaderSource& m_source;
    const PlannedDraw& m_draw;
    const glsl::Program& m_program;
    glsl::SharedUnit m_unit;
    std::vector<TextEdit> m_edits;
    std::map<QByteArray, QByteArray> m_names; ///< The results of getName().
};

} // namespace

std::expected<ShadowReceiverEdit, QString>
computeShadowReceiverEdit(const ShaderSource& source, const PlannedDraw& draw, Viewpoint light, double depthBias)
{
    if (!draw.latestBuild->isValid)
        return std::unexpected(Tr::tr("its program has errors"));
    return ReceiverEditor(source, draw).computeEdit(light, depthBias);
}

} // namespace lampwork
