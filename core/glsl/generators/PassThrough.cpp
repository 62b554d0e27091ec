#include "core/base/Translate.h"
#include "core/glsl/generators/DeclarationFormatter.h"
#include "core/glsl/generators/StageTemplates.h"
#include "core/glsl/reflection/StageInterface.h"

namespace lampwork::glsl {
namespace {

QByteArray formatComment(const QString& text, const char* indent = "")
{
    return indent + QString("// " + text).replace('\n', QString("\n%1// ").arg(indent)).toUtf8() + '\n';
}

/// Writes the declarations and statements that forward the previous stage's outputs through a stage.
class PassThroughGenerator {
public:
    PassThroughGenerator(const TranslationUnit& previous, Stage previousStage, Stage stage)
        : m_previous(previous), m_stage(stage)
    {
        addCopy("gl_in[%].gl_Position", stage == Stage::TessControl ? "gl_out[%].gl_Position" : "gl_Position",
                true);
        for (const Symbol* output : findInterfaceVariables(previous, Storage::Out))
            if (!output->isPatch)
                addOutput(*output, getPerVertexType(*output, previousStage));
    }

    QByteArray formatHeader() const
    {
        const int version = std::max(m_previous.tokens.version, 400);
        QByteArray text = "#version " + QByteArray::number(version) + " core\n";
        for (const CodeToken& directive : m_previous.tokens.directives)
            if (directive.text.starts_with("#extension") && !directive.origin.isGenerated())
                text += toBytes(directive.text) + '\n';
        if (m_hasArrayOfArrays && version < 430 && !text.contains("arrays_of_arrays"))
            text += "#extension GL_ARB_arrays_of_arrays : enable\n";
        return text + '\n';
    }

    QByteArray formatDeclarations() const
    {
        if (m_inputs.isEmpty())
            return {};
        const QString note = Tr::tr("The next stage may read these with or without the suffix %1.");
        return m_formatter.structDefinitions() + m_inputs + '\n' +
               formatComment(note.arg(toString(getOutputSuffix(m_stage)))) + m_outputs + '\n';
    }

    const QByteArray& statements() const { return m_statements; }

private:
    void addOutput(const Symbol& output, const Type& type)
    {
        QByteArray input = toBytes(output.name);
        if (input.startsWith("lw_link"))
            input = m_previous.tokens.getUserName(output.name).toUtf8();
        else if (input.isEmpty())
            input = toBytes(getLinkName(output)) + "_in";
        const QByteArray forwarded = toBytes(removeOutputSuffix({input.constData(), size_t(input.size())})) +
                                     toBytes(getOutputSuffix(m_stage));
        const bool isPerVertex = m_stage == Stage::TessControl;
        const QByteArray qualifiers = DeclarationFormatter::formatQualifiers(output);
        const QByteArray typeName = m_formatter.formatElementType(type);
        const QByteArray sizes = DeclarationFormatter::formatArraySizes(type);
        m_inputs += qualifiers + "in " + typeName + ' ' + input + "[]" + sizes + ";\n";
        m_outputs += qualifiers + "out " + typeName + ' ' + forwarded + (isPerVertex ? "[]" : "") + sizes + ";\n";
        m_hasArrayOfArrays |= type.isArray();
        addCopies(type, input + "[%]", isPerVertex ? forwarded + "[%]" : forwarded, !output.isFlat);
    }

    void addCopies(const Type& type, const QByteArray& source, const QByteArray& target, bool isSmooth)
    {
        if (++m_visitedCount > maxVisitedCount)
            return;
        if (type.isArray()) {
            for (int i = 0; i < type.arraySize && m_visitedCount <= maxVisitedCount; ++i) {
                const QByteArray index = '[' + QByteArray::number(i) + ']';
                addCopies(*type.element, source + index, target + index, isSmooth);
            }
        } else if (type.isStruct()) {
            for (const Symbol* member : type.structure->members) {
                const QByteArray selector = '.' + toBytes(member->name);
                addCopies(*member->type, source + selector, target + selector, isSmooth && !member->isFlat);
            }
        } else {
            addCopy(source, target, isSmooth && type.isReal());
        }
    }

    /// A `%` in `source` or `target` stands for the index of a vertex.
    void addCopy(const QByteArray& source, const QByteArray& target, bool isSmooth)
    {
        const auto getVertex = [&source](const char* index) { return QByteArray(source).replace('%', index); };
        if (m_stage == Stage::TessControl) {
            m_statements += QByteArray("    " + target + " = " + source + ";\n").replace('%', "gl_InvocationID");
        } else if (m_stage == Stage::Geometry) {
            m_statements += "        " + target + " = " + getVertex("i") + ";\n";
        } else if (isSmooth) {
            const QByteArray nextTerm = '\n' + QByteArray(target.size() + 5, ' ') + "+ gl_TessCoord.";
            m_statements += "    " + target + " = gl_TessCoord.x * " + getVertex("0") + nextTerm + "y * " +
                            getVertex("1") + nextTerm + "z * " + getVertex("2") + ";\n";
        } else {
            m_statements += "    " + target + " = " + getVertex("2") + "; " +
                            formatComment(Tr::tr("flat: from the last vertex"));
        }
    }

    static constexpr size_t maxVisitedCount = 512; ///< More than any driver lets a stage output.

    const TranslationUnit& m_previous;
    Stage m_stage;
    DeclarationFormatter m_formatter;
    QByteArray m_inputs, m_outputs, m_statements;
    size_t m_visitedCount = 0;
    bool m_hasArrayOfArrays = false;
};

QByteArray generateControlStage(const PassThroughGenerator& generator, const std::optional<TessLayout>& layout)
{
    const int cornerCount = !layout || layout->domain == Domain::Triangles ? 3 : 4;
    QByteArray levels;
    for (int i = 0; i < cornerCount; ++i)
        levels += "        gl_TessLevelOuter[" + QByteArray::number(i) + "] = tessLevel;\n";
    for (int i = 0; i < cornerCount - 2; ++i)
        levels += "        gl_TessLevelInner[" + QByteArray::number(i) + "] = tessLevel;\n";
    return formatComment(Tr::tr("Runs once per control point, and sets the tessellation levels.")) +
           "\nlayout(vertices = " + QByteArray::number(cornerCount) + ") out;\n\nuniform float tessLevel = 1.0; " +
           formatComment(Tr::tr("Segments per edge.") + " @range(1, 16)") + '\n' + generator.formatDeclarations() +
           "void main()\n{\n" + generator.statements() + '\n' +
           formatComment(Tr::tr("The levels are per patch, so only one invocation writes them."), "    ") +
           "    if (gl_InvocationID == 0) {\n" + levels + "    }\n}\n";
}

QByteArray generateEvaluationStage(const PassThroughGenerator& generator)
{
    return formatComment(Tr::tr("Runs once per vertex that the tessellator generates.\n"
                                "gl_TessCoord holds the weight of each corner of the patch.")) +
           "\nlayout(triangles, equal_spacing, ccw) in;\n\n" + generator.formatDeclarations() + "void main()\n{\n" +
           generator.statements() + "}\n";
}

QByteArray generateGeometryStage(const PassThroughGenerator& generator, const Program& program)
{
    const auto& layout = program.tessLayout;
    const int vertexCount = !layout ? 3 : layout->isPointMode ? 1 : layout->domain == Domain::Isolines ? 2 : 3;
    const QByteArray count = QByteArray::number(vertexCount);
    const auto& fragment = program.stages[Stage::Fragment];
    const bool needsPrimitiveId = fragment && isRead(fragment->getUnit()->getAccess("gl_PrimitiveID"));
    return formatComment(Tr::tr("Runs once per primitive, and may discard it, modify it or emit more.")) +
           "\nlayout(" + std::array{"points", "lines", "triangles"}[vertexCount - 1] + ") in;\nlayout(" +
           std::array{"points", "line_strip", "triangle_strip"}[vertexCount - 1] + ", max_vertices = " + count +
           ") out;\n\n" + generator.formatDeclarations() + "void main()\n{\n    for (int i = 0; i < " + count +
           "; ++i) {\n" + generator.statements() +
           (needsPrimitiveId ? "        gl_PrimitiveID = gl_PrimitiveIDIn;\n" : "") +
           "        EmitVertex();\n    }\n    EndPrimitive();\n}\n";
}

} // namespace

QByteArray generatePassThroughStage(const Program& program, Stage stage)
{
    SharedUnit previous = analyzeTokens({});
    Stage previousStage = Stage::Vertex;
    for (const Stage earlier : graphicsStages) {
        if (const auto& compiled = program.stages[earlier]; compiled && earlier < stage) {
            previous = compiled->getUnit();
            previousStage = earlier;
        }
    }
    const PassThroughGenerator generator(*previous, previousStage, stage);
    if (stage == Stage::TessControl)
        return generator.formatHeader() + generateControlStage(generator, program.tessLayout);
    return generator.formatHeader() + (stage == Stage::Geometry ? generateGeometryStage(generator, program)
                                                                : generateEvaluationStage(generator));
}

} // namespace lampwork::glsl
