#include "app/commands/Command.h"
#include "core/base/Translate.h"
#include "core/document/io/Course.h"

namespace lampwork {

Command createListCommand()
{
    const auto run = [](const CommandArguments& arguments) {
        if (!arguments.inputs.isEmpty())
            return CommandResult::makeUsageError(Tr::tr("list takes no arguments"));
        CommandResult result;
        QJsonArray lessons;
        for (const Chapter& chapter : getBuiltInCourse()) {
            for (const Lesson& lesson : chapter.lessons) {
                result.text += lesson.id.leftJustified(26) + ' ' + lesson.title + '\n';
                lessons.append(QJsonObject{{"id", lesson.id}, {"title", lesson.title}, {"chapter", chapter.title}});
            }
        }
        result.json["lessons"] = lessons;
        return result;
    };
    return {"list", "", Tr::tr("print the id and title of each lesson"), {}, 0, run};
}

} // namespace lampwork
