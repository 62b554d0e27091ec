#include "core/document/io/StageReader.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"

#include <QRegularExpression>

namespace lampwork {

StageConfig StageReader::readStage(const JsonNode& stage, const QString& anchor)
{
    StageConfig config;
    stage.readFields([&](JsonFields& fields) {
        const JsonNode file = fields["file"];
        const JsonNode source = fields["source"];
        const JsonNode sameAs = fields["sameAs"];
        const JsonNode directory = fields["folder"];
        if (int(bool(file)) + int(bool(source)) + int(bool(sameAs)) != 1)
            stage.reportError(Tr::tr("must have either \"file\" or \"source\""));
        else if (file)
            config.sourceId = openFile(file);
        else if (source)
            config.sourceId = addInlineSource(source, directory, anchor);
        else if (const auto found = m_sourceIdsByAnchor.find(sameAs.readString());
                 found != m_sourceIdsByAnchor.end())
            config.sourceId = found->second;
        else
            sameAs.reportError(Tr::tr("is \"%1\", which is not an earlier stage").arg(sameAs.readString()));
        if (const JsonNode enabled = fields["enabled"])
            config.isEnabled = enabled.readBool();
        config.preludePaths = m_pathReader.readFilePaths(fields["before"]);
        fields["defines"].forEachItem([&](const JsonNode& name) {
            static const QRegularExpression identifierPattern(QRegularExpression::anchoredPattern("[A-Za-z_]\\w*"));
            config.macroNames << name.readString();
            if (!identifierPattern.match(config.macroNames.back()).hasMatch())
                name.reportError(Tr::tr("must be a macro name"));
        });
    });
    m_sourceIdsByAnchor[anchor] = config.sourceId;
    return config;
}

SourceId StageReader::openFile(const JsonNode& file)
{
    const Result<SourceId> id = m_project.openSource(m_pathReader.readFilePath(file));
    if (id)
        m_project.sources.at(*id).isReferencedByPreset = true;
    else
        file.reportError(formatUnreadableFileMessage(file, id.error()));
    return id.value_or(SourceId());
}

SourceId StageReader::addInlineSource(const JsonNode& lines, const JsonNode& directory, const QString& anchor)
{
    ShaderSource source{.label = m_project.path + '#' + anchor,
                        .text = decodeText(lines.readMultilineText().toUtf8()).text};
    if (source.text.size() > limits::maxSourceBytes)
        lines.reportError(Tr::tr("exceeds the limit of %1 MiB").arg(limits::maxSourceBytes / limits::mebibyte));
    source.savedText = source.text;
    if (directory)
        source.includeDirectory = m_pathReader.readDirectoryPath(directory);
    return m_project.addSource(std::move(source));
}

} // namespace lampwork
