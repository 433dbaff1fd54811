package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.explore.state.Fingerprint;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.Choices;

class StateWalkerTest {
    private static final String MODULE = "predictorder.analyzer";

    /** Gives the digest of a finished run whose realm also holds the given object; null if there is none. */
    public static final class Probe implements Function<Object, Long> {
        @Override
        public Long apply(Object state) {
            Sources sources = new Sources(Source.of("a.js", "globalThis.f = () => 1"), Options.DEFAULTS);
            Analysis analysis = new Analysis(sources, Options.DEFAULTS, JsRuntime.NODE);
            EventLoop loop = analysis.platform().start(analysis.newRun(Choices.TEXTBOOK, 100_000, false));
            loop.runToEnd();
            loop.realm().part(Holder.class, realm -> new Holder(state));
            Fingerprint fingerprint = analysis.walker.take(loop, 1_000_000);
            return fingerprint == null ? null : fingerprint.heap();
        }
    }

    private record Holder(Object state) {}

    @Test
    void equalStatesHaveOneDigestAndOthersAnother() {
        assertTellsStatesApart(new Probe());
    }

    @Test
    void stateThatCannotBeSeenGivesNoDigest() {
        assertNull(new Probe().apply(new Random(1)));
        assertNull(new Probe().apply(new Random(1) {}));
    }

    @Test
    @SuppressWarnings("unchecked") // It is the Probe above, from another loader.
    void ourClassesAreWalkedOnTheModulePathToo() throws Exception {
        Class<?> probe = loaderOfNamedModule().loadClass(Probe.class.getName());
        assertTrue(probe.getModule().isNamed());
        assertTellsStatesApart((Function<Object, Long>) probe.getConstructor().newInstance());
    }

    private static void assertTellsStatesApart(Function<Object, Long> probe) {
        assertNotNull(probe.apply("a"));
        assertEquals(probe.apply("a"), probe.apply("a"));
        assertNotEquals(probe.apply("a"), probe.apply("b"));
    }

    /** Loads the analyzer again as an automatic module, which is what its jar becomes on the module path. */
    private static ClassLoader loaderOfNamedModule() throws Exception {
        Set<String> packages = AnalyzerClasses.names().stream()
                .map(name -> name.substring(0, name.lastIndexOf('.')))
                .collect(Collectors.toSet());
        ModuleDescriptor descriptor =
                ModuleDescriptor.newAutomaticModule(MODULE).packages(packages).build();
        ModuleReference module = new ModuleReference(descriptor, null) {
            @Override
            public ModuleReader open() {
                return new ClassPathReader();
            }
        };
        ModuleFinder finder = new ModuleFinder() {
            @Override
            public Optional<ModuleReference> find(String name) {
                return Optional.of(module).filter(unused -> name.equals(MODULE));
            }

            @Override
            public Set<ModuleReference> findAll() {
                return Set.of(module);
            }
        };
        Configuration configuration =
                ModuleLayer.boot().configuration().resolve(finder, ModuleFinder.of(), Set.of(MODULE));
        return ModuleLayer.boot()
                .defineModulesWithOneLoader(configuration, Probe.class.getClassLoader())
                .findLoader(MODULE);
    }

    private static final class ClassPathReader implements ModuleReader {
        @Override
        public Optional<URI> find(String name) {
            return Optional.ofNullable(Probe.class.getClassLoader().getResource(name))
                    .map(url -> URI.create(url.toString()));
        }

        @Override
        public Stream<String> list() {
            return Stream.empty();
        }

        @Override
        public void close() {}
    }
}
