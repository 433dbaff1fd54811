package predictorder.grammar.typescript;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import predictorder.grammar.typescript.ModuleOutline.Alias;
import predictorder.grammar.typescript.ModuleOutline.Clause;
import predictorder.grammar.typescript.ModuleOutline.Entry;
import predictorder.grammar.typescript.ModuleOutline.Kind;

/**
 * Drops what a compiler that sees one file at a time takes for types: imports that no code uses, and exports of names
 * that are not values. A module of which nothing is left is never loaded.
 */
final class ImportElision {
    private final Pass pass;
    private final ModuleOutline outline;
    private final NameUses names;

    ImportElision(Pass pass) {
        this.pass = pass;
        this.outline = pass.outline;
        this.names = pass.names;
    }

    void apply() {
        if (!pass.hasTypes) {
            return;
        }
        Set<String> reexported = new HashSet<>();
        for (Clause clause : outline.clauses) {
            if (clause.source() == null) {
                keep(clause, entry -> names.file.declared.contains(entry.from()));
                clause.entries().forEach(entry -> reexported.add(entry.from()));
            }
        }
        if (!pass.options.elidesImports()) {
            return;
        }
        dropAliases(reexported);
        for (Clause clause : outline.clauses) {
            if (clause.kind() == Kind.IMPORT) {
                keep(clause, entry -> reexported.contains(entry.to()) || names.isUsed(entry.to(), names.file));
            }
        }
        outline.clauses.removeIf(this::dropIfEmpty);
    }

    /** From the last to the first, since an alias may be all that uses an earlier one. */
    private void dropAliases(Set<String> reexported) {
        for (int i = outline.aliases.size() - 1; i >= 0; i--) {
            Alias alias = outline.aliases.get(i);
            if (!reexported.contains(alias.name()) && !names.isUsed(alias.name(), alias.scope())) {
                pass.edits.blank(alias.start(), alias.end());
            }
        }
    }

    private void keep(Clause clause, Predicate<Entry> isNeeded) {
        clause.entries().removeIf(entry -> {
            boolean goes = !isNeeded.test(entry);
            // "import a, from" would not parse, and a namespace that is not used does no harm.
            if (goes && !entry.from().equals(ModuleOutline.NAMESPACE)) {
                pass.edits.blank(entry.start(), entry.end());
            }
            return goes;
        });
    }

    private boolean dropIfEmpty(Clause clause) {
        boolean listsNames = clause.kind() == Kind.IMPORT || clause.kind() == Kind.EXPORT;
        boolean goes = listsNames && clause.source() != null && clause.entries().isEmpty();
        if (goes) {
            pass.edits.blank(clause.start(), clause.end());
        }
        return goes;
    }
}
