package predictorder.cli.sarif;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import predictorder.analyzer.Analyzer;
import predictorder.cli.command.Input;

/** Names files as code scanning wants them: relative to the top of the checkout, and percent-encoded. */
final class ArtifactUris {
    private static final Path WORKING_FOLDER = Path.of("").toAbsolutePath();

    private final Path base;

    /** The base is the working folder. If an operand lies outside it, it is the project around the operands. */
    ArtifactUris(List<Input> operands) {
        List<Path> paths = operands.stream()
                .filter(Input.Disk.class::isInstance)
                .map(operand -> absolute(operand.name()))
                .toList();
        base = paths.stream().allMatch(path -> path.startsWith(WORKING_FOLDER)) ? WORKING_FOLDER : projectAround(paths);
    }

    private static Path projectAround(List<Path> paths) {
        Path common = paths.get(0);
        while (common.getParent() != null && !(common.toFile().isDirectory() && holdsAll(common, paths))) {
            common = common.getParent();
        }
        Path root = Analyzer.defaultRoot(common);
        return common.startsWith(root) ? root : common;
    }

    private static boolean holdsAll(Path folder, List<Path> paths) {
        return paths.stream().allMatch(path -> path.startsWith(folder));
    }

    private static Path absolute(String name) {
        try {
            return WORKING_FOLDER.resolve(name).normalize();
        } catch (InvalidPathException e) {
            return WORKING_FOLDER.resolve(encode(name)).normalize();
        }
    }

    String of(String file) {
        return encode(base.relativize(absolute(file)).toString().replace(File.separatorChar, '/'));
    }

    /** Leaves only slashes and the unreserved characters of RFC 3986. A colon would read as the end of a scheme. */
    private static String encode(String path) {
        StringBuilder uri = new StringBuilder();
        for (byte unit : path.getBytes(StandardCharsets.UTF_8)) {
            if (unit > 0 && (Character.isLetterOrDigit(unit) || "/-._~".indexOf(unit) >= 0)) {
                uri.append((char) unit);
            } else {
                uri.append('%').append(HexFormat.of().withUpperCase().toHexDigits(unit));
            }
        }
        return uri.toString();
    }
}
