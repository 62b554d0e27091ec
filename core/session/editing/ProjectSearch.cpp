#include "core/session/editing/ProjectSearch.h"

#include "core/glsl/ide/TokenizedSource.h"
#include "core/session/editing/ProjectWorkspace.h"

namespace lampwork {
namespace {

std::expected<glsl::ide::FileEdits, QString> findMatchesInFiles(const glsl::ide::FileTexts& texts,
                                                                const glsl::ide::SearchQuery& query)
{
    glsl::ide::FileEdits edits;
    for (const auto& [file, text] : texts) {
        auto matches = glsl::ide::findAllMatches(text, query);
        if (!matches)
            return std::unexpected(matches.error());
        if (!matches->empty())
            edits[file] = std::move(*matches);
    }
    return edits;
}

} // namespace

qsizetype FileHits::findCurrentOffset(const SearchHit& hit, const QByteArray& currentText) const
{
    const TextEdit change = TextEdit::computeDiff(text, currentText);
    if (hit.offset < change.offset)
        return hit.offset;
    if (hit.offset >= change.offset + change.removed.size())
        return hit.offset + change.inserted.size() - change.removed.size();
    // The hit is between two edits, so look for the nearest copy of its line.
    const qsizetype lineStart = glsl::ide::findLineStart(text, hit.offset);
    const QByteArray line = text.sliced(lineStart, glsl::ide::findLineEnd(text, hit.offset) - lineStart);
    const qsizetype next = currentText.indexOf(line, lineStart);
    const qsizetype previous = currentText.lastIndexOf(line, std::min(lineStart, currentText.size() - 1));
    const qsizetype nearest =
        next < 0 || (previous >= 0 && lineStart - previous < next - lineStart) ? previous : next;
    return nearest < 0 ? std::min(hit.offset, currentText.size()) : nearest + hit.offset - lineStart;
}

std::expected<SearchResults, QString> searchProject(const Project& project, const glsl::ide::SearchQuery& query)
{
    const glsl::ide::FileTexts texts = createWorkspace(project).readFiles();
    return findMatchesInFiles(texts, query).transform([&](const glsl::ide::FileEdits& matchesByFile) {
        SearchResults results;
        for (const auto& [file, matches] : matchesByFile) {
            results.push_back({file, texts.at(file)});
            for (const TextEdit& match : matches)
                results.back().hits.push_back({match.offset, match.removed.size()});
        }
        return results;
    });
}

std::expected<glsl::ide::FileEdits, QString> computeReplacements(const Project& project,
                                                                 const glsl::ide::SearchQuery& query)
{
    return findMatchesInFiles(createWorkspace(project).readFiles(), query);
}

SearchResults listReferences(const glsl::ide::Entity& entity)
{
    SearchResults results;
    for (const glsl::ide::Occurrence& occurrence : entity.occurrences) {
        if (results.empty() || results.back().file != occurrence.file)
            results.push_back({occurrence.file, entity.texts.at(occurrence.file)});
        results.back().hits.push_back({occurrence.offset, occurrence.name.size(), occurrence.usage});
    }
    return results;
}

} // namespace lampwork
