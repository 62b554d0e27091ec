#pragma once

#include <QByteArray>

#include <map>

namespace lampwork::test {

/// Sets environment variables until it is destroyed. A null value unsets one.
class ScopedEnvironment {
public:
    using Variables = std::map<QByteArray, QByteArray>;

    explicit ScopedEnvironment(const Variables& variables) : m_previous(exchangeVariables(variables)) {}
    ~ScopedEnvironment() { exchangeVariables(m_previous); }
    Q_DISABLE_COPY_MOVE(ScopedEnvironment)

private:
    static Variables exchangeVariables(const Variables& variables)
    {
        Variables previous;
        for (const auto& [name, value] : variables) {
            previous[name] = qgetenv(name);
            if (value.isNull())
                qunsetenv(name);
            else
                qputenv(name, value);
        }
        return previous;
    }

    Variables m_previous;
};

} // namespace lampwork::test
