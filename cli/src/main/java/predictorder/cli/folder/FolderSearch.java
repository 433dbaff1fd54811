package predictorder.cli.folder;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.Analyzer;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.command.Input;

/** Replaces each folder among the inputs by the programs under it, sorted by name. Links in it are not followed. */
public final class FolderSearch {
    private static final List<String> PROGRAMS =
            List.of(".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx", ".html", ".htm");
    private static final List<String> DECLARATIONS = List.of(".d.ts", ".d.mts", ".d.cts");

    private final List<Input> programs = new ArrayList<>();
    private final Map<String, Path> roots = new HashMap<>();

    public FolderSearch(List<Input> inputs) {
        for (Input input : inputs) {
            if (!isFolder(input)) {
                programs.add(input);
                continue;
            }
            File folder = new File(input.name());
            if (!search(folder, Analyzer.defaultRoot(folder.toPath()))) {
                throw new UsageException("folder.no-programs", input.name());
            }
        }
    }

    public static boolean isFolder(Input input) {
        return input instanceof Input.Disk && new File(input.name()).isDirectory();
    }

    public List<Input> programs() {
        return programs;
    }

    /** The project of the folder in which a program was found; null for one that was named itself. */
    public @Nullable Path rootOf(String program) {
        return roots.get(program);
    }

    /** Tells whether there is anything to report. */
    private boolean search(File folder, Path root) {
        String[] names = folder.list();
        if (names == null) {
            programs.add(new Input.Unlisted(folder.getPath()));
            return true;
        }
        Arrays.sort(names);
        boolean found = false;
        for (String name : names) {
            File child = folder.getPath().equals(".") ? new File(name) : new File(folder, name);
            if (isLink(child)) {
                continue;
            }
            if (child.isDirectory()) {
                found |= !name.startsWith(".") && !name.equals("node_modules") && search(child, root);
            } else if (isProgram(name) && (child.isFile() || !child.exists())) {
                // A name that Java cannot spell seems not to exist, and is then reported as unreadable.
                found = true;
                if (roots.putIfAbsent(child.getPath(), root) == null) {
                    programs.add(new Input.Disk(child.getPath()));
                }
            }
        }
        return found;
    }

    private static boolean isLink(File file) {
        try {
            return Files.isSymbolicLink(file.toPath());
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static boolean isProgram(String name) {
        return PROGRAMS.stream().anyMatch(name::endsWith)
                && DECLARATIONS.stream().noneMatch(name::endsWith);
    }
}
