// `lampwork grade` on a Canvas download of distinct submissions: correct, incorrect and not compiling.

#include "bench/Bench.h"
#include "tests/support/ArchiveWriter.h"

namespace lampwork::bench {
namespace {

ResourceUsage measureClassGrading(int studentCount)
{
    const TestDirectory scratch;
    RenderJob lessonJob = test::createJob({"lesson:blinn-phong"});
    const QByteArray solution = test::getStageText(lessonJob, Stage::Fragment);
    std::vector<test::ArchiveMember> members;
    for (int studentIndex = 0; studentIndex < studentCount; ++studentIndex) {
        const QByteArray injectedError = studentIndex % 10 == 9 ? " + oops" : studentIndex % 4 == 3 ? " * 0.8" : "";
        const QByteArray text =
            QByteArray(solution).insert(solution.lastIndexOf(';'), injectedError + " + " + generateUniqueNumber());
        members.push_back({QString("student_%1_%1_blinn-phong.frag").arg(studentIndex).toUtf8(), text});
    }
    const QString downloadPath = scratch.writeFile("submissions.zip", test::createArchive(members));
    const ResourceUsage usage =
        measureCommandUsage({"grade", "lesson:blinn-phong", downloadPath, "-o", "report"}, scratch);
    if (scratch.readFile("report/grades.csv").count(",pass,") < studentCount / 2)
        qFatal("Too few submissions passed");
    return usage;
}

/// Every answer to both tasks is different, so no result is shared.
double measureTaskGrading(int studentCount)
{
    const TestDirectory scratch;
    RenderJob exerciseJob = test::createJob({"lesson:practice-lambert"});
    const QByteArray starterText = test::getStageText(exerciseJob, Stage::Fragment);
    QStringList arguments{"grade", "lesson:practice-lambert", "-o", "report"};
    for (int studentIndex = 0; studentIndex < studentCount; ++studentIndex) {
        const QByteArray zero = "min(0.0, " + generateUniqueNumber() + ')';
        const QByteArray facing =
            studentIndex % 4 == 3 ? "abs(dot(N, L)) + " + zero : "max(dot(N, L), " + zero + ')';
        const QByteArray text =
            QByteArray(starterText)
                .replace("= 0.5;", "= " + facing + ';')
                .replace("= omniColor;", "= omniColor * max(1.0 - length(toLight) * invOmniRad, " + zero + ");");
        arguments << scratch.writeFile(QString("student%1/practice-lambert.frag").arg(studentIndex), text);
    }
    const double milliseconds = measureCommandUsage(arguments, scratch).milliseconds;
    if (scratch.readFile("report/grades.csv").count(",pass,") < studentCount / 2)
        qFatal("Too few submissions passed");
    return milliseconds;
}

} // namespace

void measureGrading(ResultTable& table)
{
    const ResourceUsage smallClassUsage = measureClassGrading(20);
    table.addTimeWithLimit("grading 200 different submissions from a ZIP", measureClassGrading(200).milliseconds,
                           20'000);
    table.addTime("grading 200 different submissions with two tasks", measureTaskGrading(200));
    const ResourceUsage largeClassUsage = measureClassGrading(2000);
    table.addTime("grading 2,000, each", largeClassUsage.milliseconds / 2000);
    table.addValue("peak memory for 20", smallClassUsage.mebibytes, "MiB");
    table.addValue("peak memory for 2,000", largeClassUsage.mebibytes, "MiB",
                   std::round(smallClassUsage.mebibytes * 1.2));
}

} // namespace lampwork::bench
