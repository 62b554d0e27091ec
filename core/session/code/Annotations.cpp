#include "core/session/code/Annotations.h"

namespace lampwork {

Annotations Annotations::filterByFile(const QString& file) const
{
    Annotations result;
    if (file.isEmpty())
        return result;
    const auto isInFile = [&](const auto& item) { return item.location.file == file; };
    std::ranges::copy_if(diagnostics, std::back_inserter(result.diagnostics), isInFile);
    std::ranges::copy_if(values, std::back_inserter(result.values), isInFile);
    std::ranges::copy_if(regions, std::back_inserter(result.regions), isInFile);
    std::ranges::copy_if(dimmedLines, std::back_inserter(result.dimmedLines),
                         [&](const Location& line) { return line.file == file; });
    std::ranges::copy_if(breakpoints, std::back_inserter(result.breakpoints), isInFile);
    if (executionLine && executionLine->file == file)
        result.executionLine = executionLine;
    return result;
}

} // namespace lampwork
