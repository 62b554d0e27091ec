lampwork_add_library(core_files
    SOURCES
        BackupStore.cpp FileReader.cpp FileVersion.cpp FileWatcher.cpp FileWriter.cpp JsonSyntax.cpp
        NaturalSort.cpp TextFile.cpp UserDirectory.cpp VersionedWriter.cpp
    LINK core_platform)
