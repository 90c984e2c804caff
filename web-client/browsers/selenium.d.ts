// Node.js needs the whole name of these files, and their types are published under the short one.
declare module "selenium-webdriver/http/index.js" {
  export * from "selenium-webdriver/http";
}

declare module "selenium-webdriver/remote/index.js" {
  export * from "selenium-webdriver/remote";
}
