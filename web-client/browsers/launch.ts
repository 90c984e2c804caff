import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { freePort } from "../e2e/support/server";

/** Turns off Firefox's background services. Pages are at an IP address, so no name need resolve. */
const OFFLINE_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** Each driver is on the PATH and finds its own browser, so Selenium has nothing to download. */
const ENGINES = {
  firefox: {
    driver: "geckodriver",
    // Without this, a release of Firefox ignores "services.settings.server".
    variables: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: OFFLINE_PREFERENCES } },
  },
  webkit: {
    driver: "WebKitWebDriver",
    // Keeps the windows on xvfb-run's display, even on a Wayland desktop.
    variables: { GDK_BACKEND: "x11" },
    capabilities: {},
  },
};

export type Engine = keyof typeof ENGINES;

/** Opens a browser with an empty profile. Its `quit` also stops the driver. */
export async function launch(engine: Engine): Promise<WebDriver> {
  const { driver, variables, capabilities } = ENGINES[engine];
  const port = await freePort();
  const service = new DriverService(driver, {
    port,
    loopback: true,
    args: [`--port=${port}`],
    env: { ...process.env, ...variables },
  });
  const executor = new Executor(new HttpClient(await service.start()));
  return WebDriver.createSession(executor, new Capabilities(capabilities), () => service.kill());
}
