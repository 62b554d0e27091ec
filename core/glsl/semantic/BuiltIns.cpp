#include "core/glsl/semantic/BuiltIns.h"

#include <QFile>

#include <charconv>
#include <unordered_map>

namespace lampwork::glsl {
namespace {

std::string_view trimSpaces(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Returns the trimmed, nonempty parts of `text`.
std::vector<std::string_view> splitText(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (const auto part : std::views::split(text, separator))
        if (const std::string_view trimmed = trimSpaces(std::string_view(part)); !trimmed.empty())
            parts.push_back(trimmed);
    return parts;
}

/// Returns 0 if `text` does not start with a digit.
int parseLeadingInteger(std::string_view text)
{
    int value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

/// Returns the name in `vec4 texture(…)`, `struct Name(…)` or `uniform float name[4] = …`.
std::string_view findDeclaredName(std::string_view declaration)
{
    const std::string_view head = trimSpaces(declaration.substr(0, declaration.find_first_of("([=")));
    return head.substr(head.rfind(' ') + 1);
}

void parseAvailability(std::string_view column, BuiltIn& builtIn)
{
    for (const std::string_view word : splitText(column, ' ')) {
        if (word.starts_with("es"))
            builtIn.esVersion = parseLeadingInteger(word.substr(2));
        else if (const int version = parseLeadingInteger(word))
            builtIn.version = version;
        else if (word == "compatibility")
            builtIn.origin = BuiltInOrigin::Compatibility;
        else if (word == "shadertoy")
            builtIn.origin = BuiltInOrigin::Shadertoy;
        else if (word == "three.js")
            builtIn.origin = BuiltInOrigin::ThreeJs;
        else
            builtIn.stages = StageSet::fromLetters(word);
    }
}

struct BuiltInTable {
    QByteArray text;
    std::deque<BuiltIn> rows;
    std::unordered_map<std::string_view, std::vector<const BuiltIn*>> rowsByName;

    BuiltInTable()
    {
        QFile file(":/resources/glsl/builtins.txt");
        text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        for (const std::string_view line : splitText({text.constData(), size_t(text.size())}, '\n'))
            if (const auto columns = splitText(line, '|'); !line.starts_with('#') && columns.size() == 3)
                addLine(columns[0], columns[1], columns[2]);
    }

    void addLine(std::string_view availability, std::string_view declarations, std::string_view description)
    {
        BuiltIn* row = nullptr;
        for (const std::string_view declaration : splitText(declarations, ';')) {
            const std::string_view name = findDeclaredName(declaration);
            if (!row || row->name != name) {
                row = &rows.emplace_back();
                row->name = name;
                row->description = description;
                if (declaration.starts_with("struct "))
                    row->kind = SymbolKind::Struct;
                else if (declaration.contains('(') && !declaration.contains('='))
                    row->kind = SymbolKind::Function;
                parseAvailability(availability, *row);
                rowsByName[name].push_back(row);
            }
            row->declarations.push_back(declaration);
        }
    }
};

const BuiltInTable& getBuiltInTable()
{
    static const BuiltInTable table;
    return table;
}

} // namespace

/// The values of the placeholders in one overload. The head of builtins.txt defines them.
struct Placeholders {
    int size = 1; ///< `T`
    int n = 2;
    int m = 2;
    std::string_view prefix; ///< `g`
    std::string_view shape;  ///< The entry of the list in braces.

    int getVectorSize(char letter, bool isImage) const
    {
        const bool isCube = shape.starts_with("Cube");
        const int dimensions = isCube ? 3 : std::max(parseLeadingInteger(shape), 1);
        const int layers = shape.contains("Array") && !(isImage && isCube);
        switch (letter) {
        case 'N': return n;
        case 'M': return m;
        case 'D': return dimensions;
        case 'A': return dimensions + layers;
        case 'Q': return dimensions + 1;
        case 'S': return dimensions - isCube + shape.contains("Array");
        case 'P':
            return shape.ends_with("Shadow") ? std::clamp(dimensions + layers + 1, 3, 4) : dimensions + layers;
        default: return letter - '0';
        }
    }

    /// Returns null if `pattern` does not name a built-in type.
    const Type* findType(std::string_view pattern, bool isImage) const
    {
        std::string name(pattern);
        if (name.starts_with('g') && !name.starts_with("gl_"))
            name.replace(0, 1, prefix);
        if (const size_t brace = name.find('{'); brace != std::string::npos)
            return findBuiltInType(name.replace(brace, std::string::npos, shape));
        if (name.ends_with('T') && name.size() <= 2)
            name.replace(name.size() - 1, 1, "vec" + std::to_string(size));
        if (name.size() <= 7 && (name.contains("vec") || name.contains("mat")))
            for (char& letter : name)
                if (letter >= 'A' && letter <= 'Z')
                    letter = char('0' + getVectorSize(letter, isImage));
        if (!name.ends_with("vec1"))
            return findBuiltInType(name);
        return getBasicType(findBuiltInType(name.replace(name.size() - 1, 1, "2"))->base);
    }
};

/// Creates the symbols of one row of the table.
class BuiltInExpander {
public:
    explicit BuiltInExpander(const BuiltIn& row) : m_row(row) {}

    void expandDeclaration(std::string_view declaration)
    {
        m_version = std::max(parseLeadingInteger(declaration), m_row.version);
        if (parseLeadingInteger(declaration) > 0)
            declaration.remove_prefix(declaration.find(' ') + 1);
        if (m_row.kind == SymbolKind::Variable)
            m_row.m_symbols.push_back(store(createVariable(declaration, SymbolKind::Variable)));
        else if (m_row.kind == SymbolKind::Struct)
            addStruct(declaration);
        else
            addOverloads(declaration);
    }

private:
    template <class Value>
    Value* store(Value value)
    {
        const auto stored = std::make_shared<Value>(std::move(value));
        m_row.m_storage.push_back(stored);
        return stored.get();
    }

    /// Parses `[qualifier] type name[[size]] [= integer]`.
    Symbol createVariable(std::string_view declaration, SymbolKind kind)
    {
        const std::string_view head = declaration.substr(0, declaration.find('='));
        const std::vector<std::string_view> words = splitText(head.substr(0, head.find('[')), ' ');
        const std::string_view typeName = words[words.size() - 2];
        Symbol symbol{.kind = kind, .name = words.back(), .isGlobal = kind == SymbolKind::Variable};
        symbol.builtIn = &m_row;
        symbol.version = m_version;
        symbol.type = m_placeholders.findType(typeName, m_row.name.starts_with("image"));
        if (!symbol.type)
            symbol.type = findBuiltIns(typeName).front()->getSymbols().front()->type;
        if (const size_t bracket = head.find('['); bracket != std::string_view::npos)
            symbol.type = store(Type{.base = BaseType::Array,
                                     .arraySize = parseLeadingInteger(head.substr(bracket + 1)),
                                     .element = symbol.type});
        symbol.storage = kind == SymbolKind::Parameter ? Storage::In : Storage::None;
        for (const std::string_view word : words)
            symbol.storage = findStorage(word).value_or(symbol.storage);
        symbol.isPatch = words.front() == "patch";
        if (symbol.storage == Storage::Const && head.size() < declaration.size())
            if (const auto literal = parseLiteral(trimSpaces(declaration.substr(head.size() + 1))))
                symbol.value = std::make_shared<const Constant>(symbol.type, std::vector{literal->value});
        return symbol;
    }

    static std::vector<std::string_view> splitParameters(std::string_view declaration)
    {
        const size_t opening = declaration.find('(');
        return splitText(declaration.substr(opening + 1, declaration.size() - opening - 2), ',');
    }

    void addStruct(std::string_view declaration)
    {
        Symbol* structure = store(Symbol{.kind = SymbolKind::Struct, .name = m_row.name, .builtIn = &m_row});
        structure->type = store(Type{.base = BaseType::Struct, .structure = structure});
        for (const std::string_view text : splitParameters(declaration)) {
            Symbol* member = store(createVariable(text, SymbolKind::Member));
            member->owner = structure;
            structure->members.push_back(member);
        }
        m_row.m_symbols.push_back(structure);
    }

    void addOverloads(std::string_view declaration)
    {
        const auto getRange = [](bool isUsed, int first) {
            return std::views::iota(first, isUsed ? 5 : first + 1);
        };
        std::vector<std::string_view> shapes{""};
        if (const size_t brace = declaration.find('{'); brace != std::string_view::npos)
            shapes = splitText(declaration.substr(brace + 1, declaration.find('}') - brace - 1), '/');
        std::vector<std::string_view> prefixes{""};
        if (declaration.contains("gsampler") || declaration.contains("gimage"))
            prefixes = {"", "i", "u"};
        const bool hasM = declaration.contains("xM ");
        const bool hasN = hasM || declaration.contains("vecN ") || declaration.contains("matN ");
        for (const auto& [size, n, m, prefix, shape] : std::views::cartesian_product(
                 getRange(declaration.contains("T "), 1), getRange(hasN, 2), getRange(hasM, 2), prefixes, shapes)) {
            m_placeholders = {size, n, m, prefix, shape};
            addOverload(declaration);
        }
    }

    void addOverload(std::string_view declaration)
    {
        Symbol function = createVariable(declaration.substr(0, declaration.find('(')), SymbolKind::Function);
        for (const std::string_view text : splitParameters(declaration)) {
            const Symbol* parameter = store(createVariable(text, SymbolKind::Parameter));
            function.parameters.push_back(parameter);
            if (parameter->type->base == BaseType::Double)
                function.version = std::max(function.version, 400);
        }
        // `T min(T, T)` and `T min(T, float)` coincide for a scalar.
        if (std::ranges::none_of(m_row.m_symbols,
                                 [&](const Symbol* other) { return haveSameParameters(*other, function); }))
            m_row.m_symbols.push_back(store(std::move(function)));
    }

    const BuiltIn& m_row;
    Placeholders m_placeholders;
    int m_version = 0;
};

std::span<const Symbol* const> BuiltIn::getSymbols() const
{
    std::call_once(m_expansionFlag, [this] {
        BuiltInExpander expander(*this);
        for (const std::string_view declaration : declarations)
            expander.expandDeclaration(declaration);
    });
    return m_symbols;
}

const std::deque<BuiltIn>& getBuiltIns()
{
    return getBuiltInTable().rows;
}

std::span<const BuiltIn* const> findBuiltIns(std::string_view name)
{
    const auto& rowsByName = getBuiltInTable().rowsByName;
    const auto found = rowsByName.find(name);
    return found == rowsByName.end() ? std::span<const BuiltIn* const>() : found->second;
}

} // namespace lampwork::glsl
