#pragma once

namespace lampwork {

enum class Language { System, English, Korean };

Language loadLanguage();
/// Takes effect at the next start.
void saveLanguage(Language language);
/// Sets `language` for this process and for the child processes that it starts afterwards.
void setProcessLanguage(Language language);
/// Installs the application's and Qt's translations for the language passed to setProcessLanguage(). Requires a
/// QCoreApplication.
void installTranslations();

} // namespace lampwork
