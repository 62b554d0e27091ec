#include "core/base/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace lampwork {
namespace {

constexpr auto languageVariable = "LAMPWORK_CHILD_LANGUAGE";

/// Indexed by Language.
QStringList getLanguageCodes()
{
    return {"", "en", "ko"};
}

} // namespace

Language loadLanguage()
{
    return Language(std::max<qsizetype>(getLanguageCodes().indexOf(QSettings().value("language").toString()), 0));
}

void saveLanguage(Language language)
{
    QSettings().setValue("language", getLanguageCodes()[int(language)]);
}

void setProcessLanguage(Language language)
{
    // Use only the first preferred UI language: Qt would skip English, which has no translation file.
    const QLocale locale(language == Language::System ? QLocale::system().uiLanguages().value(0)
                                                      : getLanguageCodes()[int(language)]);
    qputenv(languageVariable, QLocale::languageToCode(locale.language()).toUtf8());
}

void installTranslations()
{
    if (qgetenv(languageVariable) != "ko")
        return;
    for (const QString& file :
         {QString(":/translations/ko.qm"), QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ko.qm"}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace lampwork
