#include "editors/notes/math/MathSymbols.h"

#include <QStringList>

#include <map>

namespace lampwork::math {
namespace {

struct SymbolGroup {
    AtomClass atomClass;
    const char* entries; ///< Pairs of a command name and its character, separated by spaces.
};

constexpr SymbolGroup symbolGroups[]{
    {AtomClass::Ordinary,
     "alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ "
     "lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω "
     "Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω "
     "partial ∂ nabla ∇ infty ∞ ell ℓ prime ′ angle ∠ triangle △ top ⊤ forall ∀ exists ∃ neg ¬ emptyset ∅ "
     "ldots … dots … cdots ⋯ vdots ⋮ ddots ⋱ vert | Vert ‖ | ‖ backslash \\ % % $ $ # # & & _ _"},
    {AtomClass::Binary, "cdot ⋅ times × div ÷ pm ± mp ∓ ast ∗ star ⋆ circ ∘ bullet ∙ odot ⊙ oplus ⊕ otimes ⊗ "
                        "cap ∩ cup ∪ setminus ∖ wedge ∧ land ∧ vee ∨ lor ∨ bmod mod"},
    {AtomClass::Relation,
     "le ≤ leq ≤ ge ≥ geq ≥ lt < gt > ne ≠ neq ≠ approx ≈ sim ∼ simeq ≃ cong ≅ equiv ≡ propto ∝ ll ≪ gg ≫ "
     "in ∈ notin ∉ subset ⊂ subseteq ⊆ perp ⊥ parallel ∥ mid ∣ to → rightarrow → leftarrow ← gets ← mapsto ↦ "
     "leftrightarrow ↔ Rightarrow ⇒ implies ⇒ Leftarrow ⇐ Leftrightarrow ⇔ iff ⇔"},
    {AtomClass::Open, "{ { lbrace { langle ⟨ lfloor ⌊ lceil ⌈ lvert | lVert ‖"},
    {AtomClass::Close, "} } rbrace } rangle ⟩ rfloor ⌋ rceil ⌉ rvert | rVert ‖"},
    {AtomClass::Punctuation, "colon :"},
};

/// Latin and lowercase Greek letters are variables.
Typeface getDefaultTypeface(const QString& text)
{
    const QChar character = text.front();
    const bool isVariable = text.size() == 1 && character.isLetter() &&
                            (character.script() == QChar::Script_Latin ||
                             (character.script() == QChar::Script_Greek && character.isLower()));
    return isVariable ? Typeface::Italic : Typeface::Upright;
}

std::map<QString, Atom> createSymbolTable()
{
    std::map<QString, Atom> table;
    for (const auto& [atomClass, entries] : symbolGroups)
        for (const QStringList words = QString(entries).split(' '); const auto& pair : words | std::views::chunk(2))
            table[pair[0]] = {Glyphs{pair[1], getDefaultTypeface(pair[1])}, atomClass};
    for (const QString& name : QString("sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh exp log ln lg "
                                       "det dim deg arg gcd")
                                   .split(' '))
        table[name] = {Glyphs{name}, AtomClass::Operator};
    for (const char* name : {"min", "max", "lim", "sup", "inf"})
        table[name] = {Glyphs{name}, AtomClass::Operator, true};
    for (const auto& [name, symbol] : {std::pair("sum", "∑"), {"prod", "∏"}})
        table[name] = {LargeOperator{symbol}, AtomClass::Operator, true};
    for (const auto& [name, symbol] : {std::pair("int", "∫"), {"iint", "∬"}, {"oint", "∮"}})
        table[name] = {LargeOperator{symbol}, AtomClass::Operator};
    for (const auto& [name, width] : {std::pair(",", 3),
                                      {":", 4},
                                      {";", 5},
                                      {"!", -3},
                                      {" ", 6},
                                      {"quad", 18},
                                      {"qquad", 36},
                                      {"displaystyle", 0}})
        table[name] = {Space{width / 18.0}};
    return table;
}

const std::map<QString, Atom>& getSymbolTable()
{
    static const std::map<QString, Atom> table = createSymbolTable();
    return table;
}

} // namespace

std::optional<Atom> findSymbol(const QString& commandName)
{
    const auto found = getSymbolTable().find(commandName);
    return found == getSymbolTable().end() ? std::nullopt : std::optional(found->second);
}

Atom createCharacterAtom(const QString& character)
{
    using enum AtomClass;
    static const std::map<QString, QString> substitutes{{"-", "−"}, {"*", "∗"}, {"'", "′"}, {"·", "⋅"}};
    const QString text = substitutes.contains(character) ? substitutes.at(character) : character;
    for (const auto& [characters, atomClass] :
         {std::pair("+−", Binary), {"=<>:", Relation}, {"([", Open}, {")]!", Close}, {",;", Punctuation}})
        if (QString(characters).contains(text))
            return {Glyphs{text}, atomClass};
    if (text.front().unicode() > 127)
        for (const auto& [name, atom] : getSymbolTable())
            if (const auto* glyphs = std::get_if<Glyphs>(&atom.nucleus); glyphs && glyphs->text == text)
                return atom;
    return {Glyphs{text, getDefaultTypeface(text)}};
}

} // namespace lampwork::math
