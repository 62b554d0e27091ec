#pragma once

#include <QStringList>

#include <vector>

namespace lampwork {

inline constexpr auto defaultLessonInput = "lesson:blinn-phong";

/// Whether `input` is a lesson or another file that is compiled in.
bool isBuiltInInput(const QString& input);

/// Returns the recently opened input lists, newest first.
std::vector<QStringList> loadRecentFiles();
/// Also calls saveLastInputs(). Ignores a single built-in input.
void addToRecentFiles(const QStringList& inputs);

/// Returns the inputs that a start without any reopens. It is empty on the first start.
QStringList loadLastInputs();
void saveLastInputs(const QStringList& inputs);

} // namespace lampwork
