package predictorder.analyzer.node.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Realm;
import predictorder.grammar.syntax.SourceFile;

/**
 * The environment variables that only packages read. They are taken to be unset, since each package has switches of its
 * own that hardly anyone sets, and their combinations would bury the program's orders.
 */
final class PackageVariables {
    private static final String ANY_OTHER = "*";

    private final Realm realm;
    private final Set<String> unset = new TreeSet<>();

    PackageVariables(Realm realm) {
        this.realm = realm;
    }

    /** Asked at each read of a variable that has no value yet. */
    boolean isUnset(String name) {
        if (!realm.run.isInPackageCode()) {
            if (unset.contains(name)) {
                realm.run.guess(Phrase.of("modules.guess-variable-unset", name));
            }
        } else if (!unset.contains(name) && !userSeemsToRead(name)) {
            assumeUnset(name);
        }
        return unset.contains(name);
    }

    /** A package lists the environment, and finds only what the program has set. */
    void noteListing() {
        assumeUnset(ANY_OTHER);
    }

    private void assumeUnset(String name) {
        unset.add(name);
        List<String> named = new ArrayList<>(unset);
        named.remove(ANY_OTHER);
        String names = String.join(", ", named);
        realm.run.restate(Phrase.of("modules.assume-variables-unset", names.isEmpty() ? "process.env" : names));
    }

    /**
     * A package often reads first what the user's code reads later. A wrong yes only tries more orders, and a wrong no
     * becomes a guess at the user's read, so no claim rests on this look at the text.
     */
    private boolean userSeemsToRead(String name) {
        for (SourceFile file : NodeServices.of(realm).loadedFiles()) {
            if (!file.isInPackage()
                    && file.text().contains(name)
                    && readOf(name).matcher(file.text()).find()) {
                return true;
            }
        }
        return false;
    }

    private static Pattern readOf(String name) {
        String word = "\\b" + Pattern.quote(name) + "\\b";
        return Pattern.compile("\\benv(\\.|\\[['\"])" + word + "(?!(['\"]\\])?\\s*=[^=])|" + word
                + "[^{};]{0,400}\\}\\s*=\\s*process\\.env\\b");
    }
}
