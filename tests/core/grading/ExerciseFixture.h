#pragma once

#include "core/grading/bundle/Handout.h"
#include "tests/core/grading/GradingFixtures.h"

namespace lampwork::test {

using NamedTexts = std::vector<std::pair<QString, QByteArray>>;

/// A teacher's exercise in a temporary directory, which grades one submission at a time.
class ExerciseFixture {
public:
    /// `teacher/main.lamp` has the stages among `files` that are not in a subdirectory, and then `presetKeys`.
    explicit ExerciseFixture(const NamedTexts& files, const QByteArray& presetKeys = {});

    const TestDirectory& scratch() const { return m_scratch; }
    Project openTeacherProject() const { return openProject({m_scratch.getPath("teacher/main.lamp")}); }
    const Result<GradingReference>& getReference();
    /// The teacher's file `name` with `replacements`, and without the lines of its starter code and alternatives.
    QByteArray editFile(const QString& name, const Replacements& replacements) const;

    /// Returns the results of formatEvaluation() for each task, joined by " | ".
    QString gradeFiles(const NamedTexts& files);
    /// Submits only the file `name`, as editFile() returns it.
    QString gradeEdit(const QString& name, const Replacements& replacements);
    /// Exports the handout to `handout.lamp`, and opens it.
    Project exportHandout() const;

private:
    TestDirectory m_scratch;
    std::optional<Result<GradingReference>> m_reference;
    int m_submissionCount = 0;
};

/// Check's results for `handout` with `replacements` in its file `name`, formatted as
/// ExerciseFixture::gradeFiles().
QString checkEdit(Project handout, const QString& name, const Replacements& replacements);
/// The statuses in a result of ExerciseFixture::gradeFiles(), such as "pass differs".
QString getStatuses(const QString& results);

/// Passes `surfacePos` and `surfaceNormal` in model space.
inline const std::pair<QString, QByteArray> surfaceVertexFile{"main.vert", R"(#version 400 core
uniform mat4 modelToClip;
in vec4 position;
in vec3 normal;
out vec3 surfacePos, surfaceNormal;
void main() { gl_Position = modelToClip * position; surfacePos = position.xyz; surfaceNormal = normal; }
)"};

/// `main.frag`, with `globals` on line 5 and, if they are one line, `body` from line 10, where N and L are
/// declared.
std::pair<QString, QByteArray> createLitFragmentFile(const QByteArray& globals, const QByteArray& body);

} // namespace lampwork::test
