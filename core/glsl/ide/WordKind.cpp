#include "core/glsl/ide/WordKind.h"

#include "core/glsl/semantic/BuiltIns.h"
#include "core/glsl/syntax/Keywords.h"

#include <QFile>

namespace lampwork::glsl::ide {
namespace {

QByteArrayList readWordList(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().simplified().split(' ') : QByteArrayList();
}

} // namespace

WordKind classifyWord(std::string_view word)
{
    if (const Keyword* keyword = findKeyword(word); keyword && keyword->kind != KeywordKind::Reserved)
        return keyword->kind == KeywordKind::Type ? WordKind::Type : WordKind::Keyword;
    if (const auto rows = findBuiltIns(word); !rows.empty() && !rows.front()->isHostName())
        return rows.front()->kind == SymbolKind::Function ? WordKind::BuiltInFunction : WordKind::BuiltInVariable;
    return getLayoutNames().contains(QByteArrayView(word)) ? WordKind::LayoutName : WordKind::Identifier;
}

const QByteArrayList& getDirectiveNames()
{
    static const QByteArrayList names = readWordList(":/resources/glsl/directives.txt");
    return names;
}

const QByteArrayList& getLayoutNames()
{
    static const QByteArrayList names = readWordList(":/resources/glsl/layouts.txt");
    return names;
}

} // namespace lampwork::glsl::ide
