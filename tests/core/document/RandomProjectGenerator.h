#pragma once

#include "core/document/model/Project.h"
#include "tests/support/TestDirectory.h"

#include <QRandomGenerator>

namespace lampwork::test {

/// Generates every field of a Project from a seed. generateBool() is true with a probability of 1/3.
class RandomProjectGenerator {
public:
    explicit RandomProjectGenerator(quint32 seed) : m_random(seed) {}

    /// Writes the shader files to `scratch`, and assigns SourceIds in the same order as openInputs().
    Project generateProject(const TestDirectory& scratch);
    QString generateText();
    int generateInt(int upperBound) { return m_random.bounded(upperBound); }
    bool generateBool() { return generateInt(3) == 0; }
    float generateFloat();

private:
    glm::vec3 generateVector() { return {generateFloat(), generateFloat(), generateFloat()}; }
    Transform generateTransform();
    UniformValueMap generateOverrideValues();
    UniformOverrides generateUniformOverrides(const TestDirectory& scratch);
    Model generateModel(const TestDirectory& scratch);
    SourceId generateSource(Project& project, const TestDirectory& scratch);
    DrawConfig generateDraw(Project& project, const TestDirectory& scratch);

    QRandomGenerator m_random;
};

} // namespace lampwork::test
