#pragma once

#include "core/grading/report/Gradebook.h"

#include <mutex>

namespace lampwork {

/// The entries of a report directory.
inline constexpr QLatin1StringView csvFileName("grades.csv");
inline constexpr QLatin1StringView platformGradebookFileName("gradebook.csv");
inline constexpr QLatin1StringView indexFileName("index.html");
inline constexpr QLatin1StringView manualGradeFileName("marks.json");
inline constexpr QLatin1StringView assetDirectoryName("report-files");
inline constexpr QLatin1StringView studentPageDirectoryName("student-pages");

/// Writes the images and source listings of a report incrementally. Thread-safe.
class ReportAssetWriter {
public:
    explicit ReportAssetWriter(QString directory);

    /// An image is named after its content, so equal images share one file.
    ViewImageNames storeView(int viewIndex, const ViewResult& result);
    void storeListing(const SubmissionGrade& grade, const QByteArray& listing);
    /// The first write error, if any.
    Result<void> getWriteResult() const { return m_writeResult; }

private:
    QString storeFile(const QString& name, const QByteArray& bytes);
    QString storeImageOnce(const QString& name, const std::function<QImage()>& createImage);

    QString m_directory;
    std::mutex m_mutex;
    std::set<QString> m_storedImageNames;
    Result<void> m_writeResult;
};

QString computeShortHash(const QByteArray& bytes);
/// The shaders of `submission` concatenated, each under its name and with line numbers.
QByteArray formatSourceListing(const Submission& submission);
QString getListingFileName(const SubmissionGrade& grade);
/// Relative to the report directory.
QString getStudentPageName(const SubmissionGrade& grade);
/// Empty if the report has no such file.
QByteArray readReportFile(const QString& directory, const QString& name);
/// Not atomic and not synced, which is too slow for thousands of files that grading can make again.
Result<void> writeReportFile(const QString& path, const QByteArray& bytes);

} // namespace lampwork
