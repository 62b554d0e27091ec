#include "core/grading/report/ReportAssetWriter.h"

#include "core/base/Translate.h"
#include "core/engine/export/ImageEncoding.h"

#include <QCryptographicHash>
#include <QDir>

namespace lampwork {
namespace {

QString computeImageHash(const QImage& image)
{
    const QByteArrayView pixels(image.constBits(), image.sizeInBytes());
    return QCryptographicHash::hash(pixels, QCryptographicHash::Md5).toHex().left(20);
}

} // namespace

ReportAssetWriter::ReportAssetWriter(QString directory) : m_directory(std::move(directory))
{
    for (const QLatin1StringView name : {assetDirectoryName, studentPageDirectoryName})
        QDir(m_directory).mkdir(name);
}

ViewImageNames ReportAssetWriter::storeView(int viewIndex, const ViewResult& result)
{
    const QString expectedHash = computeImageHash(result.expected);
    const QString actualHash = result.actual == result.expected ? expectedHash : computeImageHash(result.actual);
    ViewImageNames names{.viewIndex = viewIndex};
    if (!result.expected.isNull())
        names.expected = storeImageOnce(expectedHash + ".png", [&] { return result.expected; });
    names.actual = storeImageOnce(actualHash + ".png", [&] { return result.actual; });
    if (!result.isMatch)
        names.difference = storeImageOnce(expectedHash + '-' + actualHash + ".png",
                                          [&] { return createDifferenceImage(result.expected, result.actual); });
    return names;
}

QString ReportAssetWriter::storeImageOnce(const QString& name, const std::function<QImage()>& createImage)
{
    if (const std::lock_guard lock(m_mutex); !m_storedImageNames.insert(name).second)
        return name;
    return storeFile(name, encodePng(createImage()));
}

void ReportAssetWriter::storeListing(const SubmissionGrade& grade, const QByteArray& listing)
{
    storeFile(getListingFileName(grade), listing);
}

QString ReportAssetWriter::storeFile(const QString& name, const QByteArray& bytes)
{
    const Result<void> writeResult = writeReportFile(m_directory + '/' + assetDirectoryName + '/' + name, bytes);
    const std::lock_guard lock(m_mutex);
    if (m_writeResult)
        m_writeResult = writeResult;
    return name;
}

QString computeShortHash(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(8);
}

QByteArray formatSourceListing(const Submission& submission)
{
    constexpr qsizetype maxListingBytes = 200'000;
    QByteArray listing;
    for (const ShaderFile& file : submission.files) {
        if (file.text.contains('\0'))
            continue;
        listing += "── " + file.name.toUtf8() + " ──\n";
        for (const CodeLine& line : file.markedText.lines) {
            listing += QByteArray::number(line.lineNumber).rightJustified(4) + "  " + line.text + '\n';
            if (listing.size() > maxListingBytes)
                return listing.left(maxListingBytes) + "…\n";
        }
    }
    return listing;
}

QString getListingFileName(const SubmissionGrade& grade)
{
    return grade.fileStem + ".txt";
}

QString getStudentPageName(const SubmissionGrade& grade)
{
    return studentPageDirectoryName + '/' + grade.fileStem + ".html";
}

QByteArray readReportFile(const QString& directory, const QString& name)
{
    QFile file(directory + '/' + assetDirectoryName + '/' + name);
    return !name.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Result<void> writeReportFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return makeFailure({path}, Tr::tr("cannot write the file: %1").arg(file.errorString()));
    return {};
}

} // namespace lampwork
