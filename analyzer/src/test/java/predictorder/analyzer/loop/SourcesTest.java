package predictorder.analyzer.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.budget.Stop;

class SourcesTest {
    @TempDir
    Path folder;

    private Sources open(String entry) throws IOException {
        for (String file :
                List.of("outside.js", "app/src/main.js", "app/lib.js", "app/src/near.js", "app/src/notes.txt")) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.writeString(folder.resolve(file), file);
        }
        return new Sources(new Source(entry, "", folder.resolve(entry)), Options.DEFAULTS);
    }

    @Test
    void theRootIsTheFilesOwnFolderWithoutAManifest() throws IOException {
        Sources sources = open("app/src/main.js");
        assertEquals(
                "app/src/near.js", sources.read(sources.entry(), "./near.js").text());
        assertThrows(Stop.class, () -> sources.read(sources.entry(), "../lib.js"));
    }

    @Test
    void aManifestWidensTheRootToItsFolder() throws IOException {
        Sources sources = open("app/src/main.js");
        Files.writeString(folder.resolve("app/package.json"), "{}");
        assertEquals("app/lib.js", sources.read(sources.entry(), "../lib.js").text());
    }

    @Test
    void outsideTheRootAMissingFileLooksLikeOneThatExists() throws IOException {
        Sources sources = open("app/src/main.js");
        assertThrows(Stop.class, () -> sources.read(sources.entry(), "../../outside.js"));
        assertThrows(Stop.class, () -> sources.read(sources.entry(), "../../missing.js"));
    }

    @Test
    void aLinkDoesNotLeadOutOfTheRoot() throws IOException {
        Sources sources = open("app/src/main.js");
        Files.createSymbolicLink(folder.resolve("app/src/link.js"), folder.resolve("outside.js"));
        assertThrows(Stop.class, () -> sources.read(sources.entry(), "./link.js"));
    }

    @Test
    void textWithoutAFolderDoesNotClaimThatAFileIsMissing() {
        Prediction prediction = Orders.predict("console.log('before'); require('./helper.js');");
        assertEquals(Ending.UNSUPPORTED, prediction.orders().get(0).end());
        assertTrue(prediction.diagnostics().get(0).message().contains("--stdin-filename"));
    }

    @Test
    void onlySourceIsRead() throws IOException {
        Sources sources = open("app/src/main.js");
        assertNull(sources.read(sources.entry(), "./notes.txt"));
    }
}
