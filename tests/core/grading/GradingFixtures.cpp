#include "tests/core/grading/GradingFixtures.h"

namespace lampwork::test {

const QByteArray correctDiffuse = "float facing = max(dot(N, L), 0.0);";
const QByteArray correctShine = "return pow(max(dot(N, H), 0.0), tightness);";

QByteArray applyReplacements(QByteArray text, const Replacements& replacements)
{
    for (const auto& [oldText, newText] : replacements) {
        if (!text.contains(oldText))
            return "#error nothing to replace: " + oldText;
        text.replace(oldText, newText);
    }
    return text;
}

QByteArray readBuiltInFile(const QString& path)
{
    return FileReader().read(":/" + path, limits::maxSourceBytes).value_or(QByteArray());
}

QString writeTwoTaskExercise(const TestDirectory& scratch)
{
    scratch.writeFile("teacher/lit.vert", readBuiltInFile("shaders/blinn-phong.vert"));
    scratch.writeFile("teacher/lib/shine.glsl", R"(uniform float tightness = 20.0; // @range(2, 200) @log
float shine(vec3 N, vec3 H)
{
    // @task(shine)
    )" + correctShine + R"(
    // @accept(doubled) return pow(max(dot(N, H), 0.0), 2.0 * tightness);
    // @blank return 0.0;
    // @end
}
)");
    scratch.writeFile("teacher/lit.frag", R"(#version 400 core
#include "lib/shine.glsl"
uniform vec3 omniPos;
uniform vec3 viewPos;
in vec3 surfacePos;
in vec3 surfaceNormal;
out vec4 color;
void main()
{
    vec3 N = normalize(surfaceNormal);
    vec3 L = normalize(omniPos - surfacePos);
    // @task(diffuse)
    )" + correctDiffuse + R"(
    // @blank float facing = 0.0;
    // @end
    color = vec4(facing * (vec3(0.6, 0.3, 0.2) + shine(N, normalize(L + normalize(viewPos - surfacePos)))), 1.0);
}
)");
    return scratch.writeFile("teacher/lit.lamp", R"({"format": 1, "title": "Lit",
        "stages": {"vertex": {"file": "lit.vert"}, "fragment": {"file": "lit.frag"}},
        "mesh": {"shape": "sphere", "detail": 8},
        "tasks": [{"name": "diffuse", "points": 1}, {"name": "shine", "points": 3}]})");
}

QByteArray fillTaskRegion(const TestDirectory& scratch, const QString& name, const QByteArray& code)
{
    return joinLines(
        parseTaskRegions(scratch.readFile("teacher/" + name), name).replaceRegions([&](const TaskRegion&) {
            return CodeLines{{code}};
        }));
}

Gradebook gradeSubmissions(const TestDirectory& scratch, const Project& reference, const QStringList& submissions,
                           const EvaluationOptions& options)
{
    const Result<Gradebook> gradebook = gradeClass({reference, submissions, scratch.getPath("report"), options});
    if (!gradebook)
        qWarning("%s", qPrintable(getErrorMessage(gradebook)));
    return gradebook.value_or(Gradebook());
}

QString formatStatuses(const Gradebook& gradebook)
{
    QStringList statuses;
    for (const SubmissionGrade& grade : gradebook.grades)
        statuses << getStatusKey(computeFinalGrade(gradebook, grade).status);
    return statuses.join(' ');
}

QString formatEvaluation(const EvaluationResult& evaluation)
{
    QStringList parts{getStatusKey(evaluation.status)};
    if (const std::optional<Diagnostic>& error = evaluation.error)
        parts << QFileInfo(error->location.file).fileName() + ':' + QString::number(error->location.line)
              << error->message;
    if (!evaluation.message.isEmpty())
        parts << evaluation.message;
    return parts.join(": ");
}

QString getGradeMessage(const Gradebook& gradebook, int submissionIndex)
{
    return computeFinalGrade(gradebook, gradebook.grades.at(submissionIndex)).message;
}

} // namespace lampwork::test
