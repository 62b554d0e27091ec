#include "tests/core/grading/ExerciseFixture.h"

#include "core/document/io/ProjectSaver.h"
#include "tests/support/Rendering.h"

namespace lampwork::test {

ExerciseFixture::ExerciseFixture(const NamedTexts& files, const QByteArray& presetKeys)
{
    QByteArrayList stages;
    for (const auto& [name, text] : files) {
        m_scratch.writeFile("teacher/" + name, text);
        if (const std::optional<Stage> stage = inferStageFromPath(name); stage && !name.contains('/'))
            stages << QString(R"("%1": {"file": "%2"})").arg(getStageKey(*stage), name).toUtf8();
    }
    m_scratch.writeFile(
        "teacher/main.lamp",
        R"({"format": 1, "stages": {)" + stages.join(", ") + '}' +
            (presetKeys.contains("\"mesh\"") ? "" : R"(, "mesh": {"shape": "sphere", "detail": 8})") +
            (presetKeys.isEmpty() ? "" : ", ") + presetKeys + '}');
}

const Result<GradingReference>& ExerciseFixture::getReference()
{
    return m_reference ? *m_reference
                       : m_reference.emplace(prepareReference(getEngine(), openTeacherProject(), {}));
}

QByteArray ExerciseFixture::editFile(const QString& name, const Replacements& replacements) const
{
    QByteArrayList lines = m_scratch.readFile("teacher/" + name).split('\n');
    lines.removeIf([](const QByteArray& line) { return line.contains("@blank") || line.contains("@accept"); });
    return applyReplacements(lines.join('\n'), replacements);
}

QString ExerciseFixture::gradeFiles(const NamedTexts& files)
{
    const QString directory = QString("student-%1/").arg(++m_submissionCount);
    for (const auto& [name, text] : files)
        m_scratch.writeFile(directory + name, text);
    const Result<Submission> submission = readSubmission(m_scratch.getPath(directory));
    if (!getReference() || !submission)
        return getErrorMessage(getReference()) + getErrorMessage(submission);
    QStringList results;
    for (const TaskExpectation& expectation : getReference()->expectations)
        results << formatEvaluation(evaluateSubmission(getEngine(), *getReference(), expectation, *submission, {}));
    return results.join(" | ");
}

QString ExerciseFixture::gradeEdit(const QString& name, const Replacements& replacements)
{
    return gradeFiles({{name, editFile(name, replacements)}});
}

Project ExerciseFixture::exportHandout() const
{
    const QString path = m_scratch.getPath("handout.lamp");
    const Result<Project> saved =
        createHandout(getEngine(), openTeacherProject(), path, {}, {}).and_then([&](const Pack& pack) {
            return saveProject(pack.project, path);
        });
    if (!saved)
        qWarning("%s", qPrintable(getErrorMessage(saved)));
    return openProject({path});
}

QString checkEdit(Project handout, const QString& name, const Replacements& replacements)
{
    QByteArray& text = handout.sources.at(handout.openSource(handout.packedDirectory + '/' + name).value()).text;
    text = applyReplacements(text, replacements);
    const auto tasks = checkStudentProject(getEngine(), handout, {});
    QStringList results;
    for (const TaskCheckResult& task : tasks.value_or(std::vector<TaskCheckResult>()))
        results << formatEvaluation(task.evaluation);
    return getErrorMessage(tasks) + results.join(" | ");
}

QString getStatuses(const QString& results)
{
    QStringList statuses;
    for (const QString& result : results.split(" | "))
        statuses << (result.contains(": error: ") ? result : result.section(':', 0, 0));
    return statuses.join(' ');
}

std::pair<QString, QByteArray> createLitFragmentFile(const QByteArray& globals, const QByteArray& body)
{
    return {"main.frag",
            "#version 400 core\nuniform vec3 omniPos;\nin vec3 surfacePos, surfaceNormal;\nout vec4 color;\n" +
                globals +
                "\nvoid main()\n{\nvec3 N = normalize(surfaceNormal);\n"
                "vec3 L = normalize(omniPos - surfacePos);\n" +
                body + "\n}\n"};
}

} // namespace lampwork::test
