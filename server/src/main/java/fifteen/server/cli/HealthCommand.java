package fifteen.server.cli;

import fifteen.server.Config;
import fifteen.server.http.Site;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "health", description = "Exit 0 if the server on this machine answers.")
final class HealthCommand extends Subcommand implements Callable<Integer> {
  private static final int TIMEOUT_MS = 4_000;

  @Override
  public Integer call() {
    Site site = Config.from(Launch.environment()).site();
    String url = site.localOrigin(site.port()) + "/healthz";
    try {
      var request = (HttpURLConnection) URI.create(url).toURL().openConnection(Proxy.NO_PROXY);
      request.setConnectTimeout(TIMEOUT_MS);
      request.setReadTimeout(TIMEOUT_MS);
      if (request.getResponseCode() == HttpURLConnection.HTTP_OK) {
        out().println("ok");
        return 0;
      }
      err().println(url + " answered " + request.getResponseCode() + ".");
    } catch (IOException e) {
      err().println(url + " did not answer: " + e.getMessage());
    }
    return 1;
  }
}
