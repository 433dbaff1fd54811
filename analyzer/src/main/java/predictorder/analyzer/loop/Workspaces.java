package predictorder.analyzer.loop;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.regex.PatternSyntaxException;
import predictorder.grammar.json.JsonTrees;

/** Finds the workspace that a package is a member of: https://docs.npmjs.com/cli/using-npm/workspaces */
final class Workspaces {
    private Workspaces() {}

    /** The workspace's folder, or the package's own if it is in none. */
    static Path around(Path member, ConsultedFiles consulted) {
        for (Path folder = member; folder != null; folder = folder.getParent()) {
            Path manifest = folder.resolve(Sources.MANIFEST);
            // pnpm takes the nearest folder with this file for the workspace, whatever the file lists.
            if (consulted.isFile(folder.resolve("pnpm-workspace.yaml"))
                    || (!folder.equals(member)
                            && consulted.isFile(manifest)
                            && lists(manifest, folder.relativize(member)))) {
                return folder;
            }
        }
        return member;
    }

    private static boolean lists(Path manifest, Path member) {
        try {
            JsonNode field = JsonTrees.read(Files.readString(manifest)).path("workspaces");
            boolean listed = false;
            for (JsonNode entry : field.isObject() ? field.path("packages") : field) {
                boolean excludes = entry.asText().startsWith("!");
                if (covers(entry.asText().substring(excludes ? 1 : 0), member)) {
                    listed = !excludes;
                }
            }
            return listed;
        } catch (IOException | PatternSyntaxException e) {
            return false;
        }
    }

    /** A folder inside a member counts too, since it may have a package.json only to set the {@code type}. */
    private static boolean covers(String glob, Path member) {
        PathMatcher matcher = member.getFileSystem().getPathMatcher("glob:" + glob.replaceAll("^\\./|/+$", ""));
        for (Path folder = member; folder != null; folder = folder.getParent()) {
            if (matcher.matches(folder)) {
                return true;
            }
        }
        return false;
    }
}
