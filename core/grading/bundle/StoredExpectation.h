#pragma once

// One TaskExpectation in a handout: JSON, and files for its images and values. It holds results, and no source.

#include "core/grading/evaluation/GradingReference.h"

#include <QJsonObject>

namespace lampwork {

/// Stores `bytes` in a new file with `suffix`, and returns its name.
using CheckFileWriter = std::function<QString(const QByteArray& bytes, const char* suffix)>;
/// Returns nothing if there is no file `name`.
using CheckFileReader = std::function<QByteArray(const QString& name)>;

QJsonObject storeExpectation(const TaskExpectation& expectation, const CheckFileWriter& writeFile);
/// `reference` must have its project and files. Returns nullopt if the data is corrupt.
std::optional<TaskExpectation> loadExpectation(const GradingReference& reference, const ExerciseTask& task,
                                               const QJsonValue& json, const CheckFileReader& readFile);

} // namespace lampwork
