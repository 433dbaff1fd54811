package predictorder.analyzer.node.io;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.VersionChange;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;

/** Keeps a prediction honest where the model of an API is not exact. */
public final class ModelGaps {
    private final Realm realm;

    ModelGaps(Realm realm) {
        this.realm = realm;
    }

    /** Reports that the order within the API is a guess. */
    public void guessAbout(String api) {
        realm.run.guess(Phrase.of("io.inexact", api, realm.run.runtime.title()));
    }

    /** The same, but only on a runtime that lacks the change. */
    public void guessBefore(VersionChange change, String api) {
        if (!realm.has(change)) {
            guessAbout(api);
        }
    }

    /** Makes an object print as unknown, since Node would print dozens of internal fields that have no model. */
    public void hideDetails(Members members) {
        members.method(realm.symbolFor("nodejs.util.inspect.custom"), 0, call -> {
            String name = realm.toObject(call.self()).constructorName();
            return realm.text(name + " { " + Marks.unknown("internal fields") + " }");
        });
    }
}
